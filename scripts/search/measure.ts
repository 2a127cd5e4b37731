import { createHash } from "node:crypto";
import { type Api, ok } from "@/e2e/support/api";
import { addDocument } from "@/e2e/support/documents";
import type { Hit } from "@/lib/knowledge/views";
import type { Page } from "@/lib/protocol/conversation";
import { fillerLike, type Xquad } from "./xquad";

const MIN_TOP_3 = 0.97;
const MAX_SLOWDOWN = 3;

/** Titles are numbers, so that they give nothing away. */
async function agentWith(api: Api, paragraphs: string[], perDocument: number) {
  const { id } = await ok(api.post<{ id: string }>("/agents", { name: "Search" }));
  const documentIds: string[] = [];
  let passages = 0;
  for (let start = 0; start < paragraphs.length; start += perDocument) {
    const text = paragraphs.slice(start, start + perDocument).join("\n\n");
    const document = await addDocument(api, id, { title: `d${start}`, text });
    if (document.status !== "ready") throw new Error(document.error);
    documentIds.push(document.id);
    passages += document.passages;
  }
  return { id, documentIds, passages, ms: 0 };
}

const search = async (api: Api, agentId: string, q: string) =>
  (await ok(api.get<Page<Hit>>(`/agents/${agentId}/search?limit=3&q=${encodeURIComponent(q)}`))).data;

export async function measureAccuracy(api: Api, { language, paragraphs, questions }: Xquad): Promise<boolean> {
  const { id, documentIds } = await agentWith(api, paragraphs, 1);
  const found: number[][] = [];
  for (const { text } of questions)
    found.push((await search(api, id, text)).map((hit) => documentIds.indexOf(hit.documentId)));
  const within = (places: number) =>
    questions.filter(({ paragraph }, index) => found[index]?.slice(0, places).includes(paragraph)).length;
  const share = (places: number) =>
    `${((100 * within(places)) / questions.length).toFixed(1)}% (${within(places)}/${questions.length})`;
  const digest = createHash("sha256").update(JSON.stringify(found)).digest("hex").slice(0, 8);
  console.log(`${language}: first ${share(1)}, in the top 3 ${share(3)}; digest of the rankings ${digest}`);
  return within(3) / questions.length >= MIN_TOP_3;
}

/** The paragraphs, then ten and a hundred times as many, as ever more documents of five and of 120 paragraphs. */
export async function measureScaling(api: Api, { paragraphs, questions }: Xquad): Promise<boolean> {
  const grown = (times: number) => [...paragraphs, ...fillerLike(paragraphs, paragraphs.length * (times - 1))];
  const timed = questions.filter((_, index) => index % 4 === 0);
  let passed = true;
  for (const [times, perDocument] of [
    [1, 5],
    [10, 120],
  ] as const) {
    const small = await agentWith(api, grown(times), perDocument);
    const large = await agentWith(api, grown(times * 10), perDocument);
    // In turns, so that whatever else the machine does falls on both alike.
    for (const { text } of timed) {
      for (const agent of [small, large]) {
        const started = performance.now();
        await search(api, agent.id, text);
        agent.ms += (performance.now() - started) / timed.length;
      }
    }
    const sizes = [small, large].map(
      ({ passages, documentIds, ms }) => `${passages} passages in ${documentIds.length} documents, ${ms.toFixed(1)} ms`,
    );
    console.log(`${sizes.join("; ")}: ×${(large.ms / small.ms).toFixed(2)}`);
    passed &&= large.ms / small.ms <= MAX_SLOWDOWN;
  }
  return passed;
}
