import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";

/** ICU messages, grouped by key. */
export type Catalogue = string | readonly Catalogue[] | { readonly [key: string]: Catalogue };

/** What a translation must look like: the keys of the English catalogue, with any text. */
export type Translation<Source> = Source extends string ? string : { [Key in keyof Source]: Translation<Source[Key]> };

type Arguments<Message extends string, Value> = GetICUArgs<
  Message,
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: Date }
>;

/** A catalogue ready for use: a message is its text, or a function of its placeholders if it has any. */
export type Worded<Source, Text = string, Value = string | number> = Source extends string
  ? keyof Arguments<Source, Value> extends never
    ? Text
    : (values: Arguments<Source, Value>) => Text
  : { -readonly [Key in keyof Source]: Worded<Source[Key], Text, Value> };

export type Values = Record<string, string | number | Date>;

export function wordMessage(message: string, language: string): string | ((values: Values) => string) {
  // Without this shortcut, every page would parse two thousand plain labels.
  if (!/\{|'['<>}]/.test(message)) return message;
  // Messages are plain text, so <angle brackets> are not tags.
  const parsed = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  const format = (values?: Values) => String(parsed.format(values));
  const isLiteral = ({ type }: { type: number }) => type === 0;
  return parsed.getAst().every(isLiteral) ? format() : format;
}

/** The same tree with each message replaced. */
export function mapMessages(catalogue: Catalogue, change: (message: string, path: string[]) => unknown): unknown {
  function visit(node: Catalogue, path: string[]): unknown {
    if (typeof node === "string") return change(node, path);
    const entries = Object.entries(node).map(([key, child]) => [key, visit(child, [...path, key])] as const);
    return Array.isArray(node) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
  }
  return visit(catalogue, []);
}

export const wordCatalogue = <Source>(catalogue: Translation<Source>, language: string) =>
  mapMessages(catalogue as Catalogue, (message) => wordMessage(message, language)) as Worded<Source>;
