/** What every format is read into. A `row` is a table's, with its column names, and is never split or joined. */
export type Block = { kind: "heading"; level: number; text: string } | { kind: "paragraph" | "row"; text: string };

export type Reading = { blocks: Block[]; title?: string; pagesWithoutText?: number[] };

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
