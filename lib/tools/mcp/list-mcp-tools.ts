import { z } from "zod";
import { problem } from "@/lib/definition/problem";
import { DEFAULT_TOOL_TIMEOUT_MS, type McpTool } from "@/lib/definition/schema/tool";
import type { Scope } from "@/lib/definition/template/render";
import { digest } from "@/lib/engine/digest";
import type { Localized } from "@/lib/language/languages";
import { localize, texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";
import { describeFailure } from "@/lib/platform/outbound/failures";
import { addressRequest, scrubberFor } from "@/lib/tools/address-request";
import { parseScrubbed } from "@/lib/tools/read-tool-body";
import type { Secret } from "@/lib/tools/secret";
import type { Offer } from "@/lib/tools/sources/offer";
import { lenient, plainSchema } from "@/lib/tools/sources/plain-schema";
import { referencesOf } from "@/lib/tools/sources/references";
import { type Entry, toCandidates } from "@/lib/tools/sources/to-candidates";
import { reasons } from "@/lib/tools/sources/unusable";
import { type Ask, Refused, withServer } from "./with-server";

const text = lenient(z.string());
const listedSchema = z.object({
  name: z.string(),
  title: text,
  description: text,
  inputSchema: z.looseObject({}).catch({}),
  annotations: lenient(z.object({ title: text, readOnlyHint: lenient(z.boolean()) })),
});
type Listed = z.infer<typeof listedSchema>;
const pageSchema = z.object({ tools: z.array(listedSchema), nextCursor: z.string().nullish() });

async function listAll(ask: Ask, cursor?: string): Promise<Listed[]> {
  const { tools, nextCursor } = pageSchema.parse(await ask({ method: "tools/list", params: { cursor } }));
  return nextCursor && nextCursor !== cursor ? [...tools, ...(await listAll(ask, nextCursor))] : tools;
}

async function toCall({ name, description, inputSchema, annotations }: Listed) {
  const schema = plainSchema(inputSchema, await referencesOf(inputSchema));
  if (schema.anyOf && !schema.properties) throw reasons.noNamedArguments();
  const { properties = {}, required = [] } = schema;
  const additionalProperties = Boolean(schema.additionalProperties) && Object.keys(properties).length === 0;
  const parameters = { type: "object", properties, required, additionalProperties };
  const readOnly = annotations?.readOnlyHint || undefined;
  return { kind: "mcp", name, url: "", parameters, readOnly, fingerprint: digest([description, parameters, readOnly]) };
}

function explain(error: unknown): Localized {
  if (error instanceof Refused && [401, 403].includes(error.status)) {
    return texts.tools.mcp.refused({ status: error.status });
  }
  const failure = describeFailure(error);
  if (error instanceof AppError && !(error instanceof Refused)) return failure;
  const detail = localize((language) => failure[language].slice(0, 300));
  return texts.tools.mcp.noServer({ detail });
}

/** What an MCP server offers now, as tools that no longer depend on what it says later. */
export async function listMcpTools(
  server: Pick<McpTool, "url" | "headers">,
  secrets: Secret[],
  scope: Scope,
): Promise<Offer> {
  const tool: McpTool = {
    ...server,
    id: "list",
    kind: "mcp",
    name: "",
    description: "",
    parameters: { type: "object" },
  };
  const address = addressRequest({ tool, args: {}, scope }, secrets);
  const scrub = scrubberFor(address, []);
  const { title, listed } = await withServer(address, DEFAULT_TOOL_TIMEOUT_MS, async (ask, name) => ({
    title: scrub(name).slice(0, 200),
    listed: z.array(listedSchema).parse(parseScrubbed(JSON.stringify(await listAll(ask)), scrub)),
  })).catch((error) => {
    const why = explain(error);
    const scrubbed = localize((language) => scrub(why[language]));
    throw Object.assign(invalid([problem("url", scrubbed)]), { cause: error });
  });
  const entries = [...new Map(listed.map((one) => [one.name, one])).values()].map(
    (one): Entry => ({
      source: one.name,
      name: one.name,
      summary: one.title ?? one.annotations?.title,
      description: one.description,
      servers: [],
      credentials: [],
      build: () => toCall(one),
    }),
  );
  return { title, candidates: await toCandidates(entries, scope.language) };
}
