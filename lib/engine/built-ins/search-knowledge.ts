import { z } from "zod";
import { refuse } from "@/lib/engine/gate/pass-gate";
import type { ToolSpec } from "@/lib/engine/ports";
import type { Running, Turn } from "@/lib/engine/turn";
import type { ModelCall } from "@/lib/protocol/history";
import { quotable } from "./quotable";
import { respell } from "./respell";

const PASSAGES = 5;

export const searchKnowledgeSpec: ToolSpec = {
  name: "search_knowledge",
  description:
    "Searches the business's documents. Use it before answering about prices, policies, products or services.",
  parameters: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
};

const inputSchema = z.object({ query: z.string().trim().min(1) });

export async function* searchKnowledge(turn: Turn, call: ModelCall): Running<undefined> {
  const query = inputSchema.safeParse(call.input).data?.query.slice(0, 1000);
  if (!query) return yield* refuse(call, "badArguments", ["query must be a text"]);

  const { knowledge, model } = turn.ports;
  const found =
    model.name === undefined
      ? [(await quotable(knowledge, query)) ?? []].flat()
      : await knowledge.search(query, PASSAGES);
  const meant = model.name === undefined && found.length === 0 && (await respell(knowledge, query));
  if (meant) call.providerMetadata = { basic: { meant } };
  turn.reply.consulted.push(...found.map((passage, rank) => ({ ...passage, isBest: rank === 0 })));
  call.edition = turn.ports.knowledge.edition;
  call.result = { status: "success", body: found.map(({ title, text }) => ({ title, text })) };
  const passages = found.map(({ documentId, title, text }) => ({ documentId, title, text }));
  yield { type: "trace", event: { type: "search", query, passages } };
}
