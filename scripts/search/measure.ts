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

export async function measure(api: Api, { language, paragraphs, questions }: Xquad): Promise<boolean> {
  const search = async (agentId: string, q: string) =>
    (await ok(api.get<Page<Hit>>(`/agents/${agentId}/search?limit=3&q=${encodeURIComponent(q)}`))).data;

  const plain = await agentWith(api, paragraphs, 1);
  const found: number[][] = [];
  for (const { text } of questions)
    found.push((await search(plain.id, text)).map((hit) => plain.documentIds.indexOf(hit.documentId)));
  const within = (places: number) =>
    questions.filter(({ paragraph }, index) => found[index]?.slice(0, places).includes(paragraph)).length;
  const share = (places: number) =>
    `${((100 * within(places)) / questions.length).toFixed(1)}% (${within(places)}/${questions.length})`;
  const digest = createHash("sha256").update(JSON.stringify(found)).digest("hex").slice(0, 8);
  console.log(`${language}: first ${share(1)}, in the top 3 ${share(3)}; digest of the rankings ${digest}`);

  const grown = (times: number) => [...paragraphs, ...fillerLike(paragraphs, paragraphs.length * (times - 1))];
  const pairs = [
    { name: "a document each", small: plain, large: await agentWith(api, grown(10), 1) },
    {
      name: "120 to a document",
      small: await agentWith(api, grown(10), 120),
      large: await agentWith(api, grown(100), 120),
    },
  ];
  // In turns, so that whatever else the machine does falls on all alike.
  for (const { text } of questions) {
    for (const agent of pairs.flatMap(({ small, large }) => [small, large])) {
      const started = performance.now();
      await search(agent.id, text);
      agent.ms += (performance.now() - started) / questions.length;
    }
  }
  for (const { name, small, large } of pairs) {
    const times = [small, large].map(({ passages, ms }) => `${passages} passages ${ms.toFixed(1)} ms`).join(", ");
    console.log(`    ${name}: ${times} (×${(large.ms / small.ms).toFixed(2)})`);
  }
  return (
    within(3) / questions.length >= MIN_TOP_3 && pairs.every(({ small, large }) => large.ms / small.ms <= MAX_SLOWDOWN)
  );
}
