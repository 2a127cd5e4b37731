import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { readReply } from "@/lib/checks/prices/read-reply";

export type Labelled = { text: string; value: number };

const rowSchema = z.object({ raw: z.string().nullable(), amount: z.string().nullable(), currency_in_raw: z.boolean() });

const resultSchema = z.object({ Resolution: z.object({ value: z.string().nullish() }).nullish() });
const sentencesSchema = z.array(z.object({ Input: z.string(), Results: z.array(resultSchema) }));

/** The rows of price-parser that carry their own currency and an amount in digits. */
export function readPriceRows(folder: string): Labelled[] {
  return readFileSync(path.join(folder, "price-parser.jsonl"), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => rowSchema.parse(JSON.parse(line)))
    .flatMap(({ raw, amount, currency_in_raw }) =>
      raw && amount && currency_in_raw && /\d/.test(raw) ? [{ text: raw, value: Number(amount) }] : [],
    );
}

/** Each amount of Recognizers-Text's sentences, in digits or in words. The Spanish values have a decimal comma. */
export function readSentences(folder: string, language: string): Labelled[] {
  const sentences = sentencesSchema.parse(
    JSON.parse(readFileSync(path.join(folder, `sentences.${language}.json`), "utf8")),
  );
  return sentences.flatMap(({ Input: text, Results }) =>
    Results.flatMap(({ Resolution }) =>
      Resolution?.value ? [{ text, value: Number(Resolution.value.replace(",", ".")) }] : [],
    ),
  );
}

/** Read means found as money with exactly the labelled value. The second reading of `1.234` earns nothing. */
export const isRead = ({ text, value }: Labelled): boolean =>
  readReply(text).amounts.some((amount) => !amount.isDoubtful && Math.abs(amount.value - value) < 1e-6);
