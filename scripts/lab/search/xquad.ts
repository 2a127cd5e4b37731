import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Language } from "@/lib/language/languages";

const paragraphSchema = z.object({ context: z.string(), qas: z.array(z.object({ question: z.string() })) });
const fileSchema = z.object({ data: z.array(z.object({ paragraphs: z.array(paragraphSchema) })) });

export type Xquad = { language: Language; paragraphs: string[]; questions: { text: string; paragraph: number }[] };

export function readXquad(folder: string, language: Language): Xquad {
  const name = `xquad.${language}.json`;
  const file = [path.join(folder, "xquad", name)].find(existsSync) ?? path.join(folder, name);
  const all = fileSchema.parse(JSON.parse(readFileSync(file, "utf8"))).data.flatMap((article) => article.paragraphs);
  return {
    language,
    paragraphs: all.map(({ context }) => context),
    questions: all.flatMap(({ qas }, paragraph) => qas.map(({ question }) => ({ text: question, paragraph }))),
  };
}

/**
 * New paragraphs of the same lengths, from words drawn out of the real ones. Every word of a question is then in
 * ten times as many passages, which is the hard case: unrelated filler would cost an inverted index nothing.
 */
export function fillerLike(paragraphs: string[], count: number): string[] {
  const words = paragraphs.flatMap((paragraph) => paragraph.split(/\s+/));
  let seed = 1;
  function draw() {
    seed = (seed * 48_271) % 2_147_483_647;
    return words[seed % words.length];
  }
  return Array.from({ length: count }, (_, index) => {
    const length = paragraphs[index % paragraphs.length]?.split(/\s+/).length ?? 0;
    return `${Array.from({ length }, draw).join(" ")}.`;
  });
}
