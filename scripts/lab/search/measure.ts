import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { type Api, ok } from "@/e2e/support/api";
import { addDocument, settled } from "@/e2e/support/documents";
import type { Hit } from "@/lib/knowledge/views";
import type { Page } from "@/lib/protocol/conversation";
import { fillerLike, type Xquad } from "./xquad";

const MIN_TOP_3 = 0.97;
const MAX_SLOWDOWN = 3;
const EMBEDDING_TIMEOUT_MS = 600_000;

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

async function untilEmbedded(api: Api, agentId: string, documentIds: string[]) {
  const deadline = AbortSignal.timeout(EMBEDDING_TIMEOUT_MS);
  for (const id of documentIds) {
    while (!(await settled(api, agentId, id)).isEmbedded) {
      if (deadline.aborted) throw new Error("The documents were not embedded. Check the provider's /embeddings.");
      await setTimeout(200);
    }
  }
}

/** XQuAD's languages are translations of each other, so each one's questions can be put to the other's paragraphs. */
export async function measureAccuracy(api: Api, corpus: Xquad, sets: Xquad[], byMeaning: boolean): Promise<boolean> {
  const { id, documentIds } = await agentWith(api, corpus.paragraphs, 1);
  if (byMeaning) await untilEmbedded(api, id, documentIds);
  let passed = true;
  for (const { language, questions } of sets) {
    const found: number[][] = [];
    for (const { text } of questions)
      found.push((await search(api, id, text)).map((hit) => documentIds.indexOf(hit.documentId)));
    const within = (places: number) =>
      questions.filter(({ paragraph }, index) => found[index]?.slice(0, places).includes(paragraph)).length;
    const share = (places: number) =>
      `${((100 * within(places)) / questions.length).toFixed(1)}% (${within(places)}/${questions.length})`;
    const digest = createHash("sha256").update(JSON.stringify(found)).digest("hex").slice(0, 8);
    const name = `${language} questions, ${corpus.language} paragraphs`;
    console.log(`${name}: first ${share(1)}, in the top 3 ${share(3)}; digest of the rankings ${digest}`);
    if (language === corpus.language) passed = within(3) / questions.length >= MIN_TOP_3;
  }
  return passed;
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
    // Measured in alternation, so that other load on the machine affects both alike.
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
