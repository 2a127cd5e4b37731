import { Lexer, type MarkedToken } from "marked";
import type { Block, Reading } from "./block";
import { isTabSeparated, readCsv } from "./read-csv";
import { tableBlocks } from "./table";
import { toCells } from "./table-header";

/** Only headings and tables are interpreted; the rest stays as written. */
function readMarkdown(text: string): Block[] {
  // Blocks only: the inline pass is not needed, and is the slow one on odd input.
  const lexer = new Lexer();
  const tokens = lexer.blockTokens(text.replace(/^[^\S\n]+$/gm, ""), []) as MarkedToken[];
  const blocks = tokens.flatMap((token): Block[] => {
    if (token.type === "heading") return [{ kind: "heading", level: token.depth, text: token.text }];
    if (token.type === "hr") return [];
    if (token.type !== "table") return token.raw.split(/\n{2,}/).map((part) => ({ kind: "paragraph", text: part }));
    const rows = [token.header, ...token.rows].map((row) => toCells(row.map((cell) => cell.text)));
    return tableBlocks(rows, { headed: true });
  });
  // The lexer sets aside lines such as `[shop]: https://…`.
  const links = Object.entries(lexer.tokens.links).map(([name, { href }]) => `[${name}]: ${href}`);
  return [...blocks, { kind: "paragraph", text: links.join("\n") }];
}

/** Markdown, plain text, or cells pasted from a sheet. */
export function readText(typed: string): Reading {
  const text = typed.replace(/\r\n?/g, "\n");
  return { blocks: isTabSeparated(text) ? readCsv(text) : readMarkdown(text) };
}
