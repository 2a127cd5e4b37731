import { Lexer, type MarkedToken } from "marked";
import type { Block, Reading } from "./block";
import { isTabSeparated, readCsv } from "./read-csv";
import type { Cell } from "./tables/grid";
import { type Part, withTables } from "./tables/with-tables";

const STRUCK = /(?<!~)~~(?=[^\s~])[^~\n]+(?<=\S)~~(?!~)|<(s|del|strike)>[^<]*<\/\1>/g;
const BOLD = /^(?:\*\*([^*]+)\*\*|__([^_]+)__)(:?)$/;

function cellOf(written: string): Cell {
  const text = written.replace(STRUCK, "");
  const plain = text.trim().replace(BOLD, "$1$2$3");
  return { text: plain.replace(/<br ?\/?>/gi, "\n"), strong: plain !== text.trim(), struck: text !== written };
}

function partsOf(token: MarkedToken): Part[] {
  if (token.type === "heading") return [{ kind: "heading", level: token.depth, text: token.text.replace(STRUCK, "") }];
  if (token.type === "hr" || token.type === "space") return [];
  if (token.type === "table") {
    // Markdown demands a header, so people put a first row of data there too.
    const header = token.header.map(({ text }) => ({ ...cellOf(text), strong: true }));
    return [{ kind: "table", grid: [header, ...token.rows.map((row) => row.map(({ text }) => cellOf(text)))] }];
  }
  const seen = token.type === "code" ? token.raw : token.raw.replace(STRUCK, "");
  const paragraphs = (token.type === "html" ? seen.replace(/^<!--[\s\S]*?-->/, "") : seen).split(/\n{2,}/);
  return paragraphs.flatMap((text): Part[] => {
    const plain = text.trim().replace(BOLD, "$1$2$3");
    return plain ? [{ kind: "paragraph", text: plain, strong: plain !== text.trim() }] : [];
  });
}

/** Only headings, tables and what is crossed out or commented out are interpreted; the rest stays as written. */
function readMarkdown(text: string): Block[] {
  // Blocks only: the inline pass is not needed, and is the slow one on odd input.
  const lexer = new Lexer();
  const tokens = lexer.blockTokens(text.replace(/^[^\S\n]+$/gm, ""), []) as MarkedToken[];
  // The lexer sets aside lines such as `[shop]: https://…`.
  const links = Object.entries(lexer.tokens.links).map(([name, { href }]) => `[${name}]: ${href}`);
  return [...withTables(tokens.flatMap(partsOf)), { kind: "paragraph", text: links.join("\n") }];
}

/** Markdown, plain text, or cells pasted from a sheet. */
export function readText(typed: string): Reading {
  const text = typed.replace(/\r\n?/g, "\n");
  return { blocks: isTabSeparated(text) ? readCsv(text) : readMarkdown(text) };
}
