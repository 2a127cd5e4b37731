import { buildIndex } from "@/lib/knowledge/indexing/build-index";
import { formatOf } from "@/lib/knowledge/reading/format-of";
import { readFile } from "@/lib/knowledge/reading/read-file";

export async function index(name: string, content: Buffer | string) {
  const bytes = Buffer.from(content);
  return buildIndex(await readFile({ bytes, format: formatOf(bytes, name, "") }), { title: "T" });
}

export async function passages(name: string, content: Buffer | string): Promise<string[]> {
  const rows: { content: string }[] = (await index(name, content)).batches.passages.flatMap((batch) =>
    JSON.parse(batch),
  );
  return rows.map((row) => row.content);
}
