import { z } from "zod";
import { nameSchema, saying } from "@/lib/definition/schema/common";
import { remoteToolSchema } from "@/lib/definition/schema/tool";
import { HEADER_NAME } from "@/lib/definition/validation/request";
import { texts } from "@/lib/language/texts";

export const credentialKinds = ["bearer", "basic", "header", "query", "cookie"] as const;

/** How a server wants to be given a key. `name` is that of the header, the query parameter or the cookie. */
export const slotSchema = z.object({ kind: z.enum(credentialKinds), name: nameSchema.optional() });
export type Slot = z.infer<typeof slotSchema>;

export const isNamed = ({ kind }: Slot) => kind !== "bearer" && kind !== "basic";

export const hasUsableName = [
  (slot: Slot) => !isNamed(slot) || HEADER_NAME.test(slot.name ?? ""),
  {
    path: ["name"] as PropertyKey[],
    ...saying(texts.tools.credentials.name),
  },
] as const;

/** Two slots with the same key cannot both be filled. */
export const slotKey = (slot: Slot) =>
  (isNamed(slot) ? `${slot.kind} ${slot.name}` : "header authorization").toLowerCase();

export const distinctSlots = <One extends Slot>(slots: One[]): One[] =>
  slots.filter((slot, index) => slots.findIndex((other) => slotKey(other) === slotKey(slot)) === index);

/** One operation of a document, or one tool of an MCP server. It has either a `tool` or the `reason` that it has none. */
const candidateSchema = z.object({
  /** `GET /orders/{id}`, or an MCP tool's name. */
  source: z.string(),
  label: z.string(),
  /** Its `url` is relative to the server, which is chosen on import. */
  tool: remoteToolSchema.optional(),
  reason: z.string().optional(),
  servers: z.array(z.string()),
  /** `oauth` marks a token that the server expects to come from a sign-in, and that may expire. */
  credentials: z.array(slotSchema.extend({ oauth: z.boolean().optional() })),
});
export type Candidate = z.infer<typeof candidateSchema>;

export const offerSchema = z.object({ title: z.string(), candidates: z.array(candidateSchema) });
export type Offer = z.infer<typeof offerSchema>;
