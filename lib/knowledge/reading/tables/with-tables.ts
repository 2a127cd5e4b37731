import type { Block } from "@/lib/knowledge/reading/block";
import { couldBeTitle } from "./cell-kind";
import { type Grid, toCells } from "./grid";
import { withLinedUp } from "./lined-up";
import { tableBlocks } from "./table-blocks";

/** A document that flows, before its tables are read: HTML, Word, Markdown or PDF. */
export type Part =
  { kind: "table"; grid: Grid; caption?: string } | { kind: "paragraph"; text: string; strong?: boolean } | Block;

/** How many paragraphs may stand between a bold line and the table that it names. */
const REACH = 3;

const titleIn = (part?: Part) =>
  part?.kind === "paragraph" && !part.text.trim().includes("\n") && couldBeTitle(part.text.trim())
    ? part.text.trim()
    : undefined;

const boldTitleIn = (part?: Part) => (part && "strong" in part && part.strong ? titleIn(part) : undefined);

/** Reads each table under its title, which people seldom mark as a heading: a bold line, or the line just above. */
export function withTables(given: Part[]): Block[] {
  const parts = withLinedUp(given);
  const groups: Block[][] = [];
  let bold: { title: string; at: number } | undefined;
  for (const [index, part] of parts.entries()) {
    if (part.kind !== "table") {
      const title = boldTitleIn(part);
      if (title || part.kind === "heading") bold = title ? { title, at: index } : undefined;
      groups.push([part.kind === "paragraph" ? { kind: "paragraph", text: part.text } : part]);
      continue;
    }
    const near = titleIn(parts[index - 1]);
    const isNearBold = boldTitleIn(parts[index - 1]) !== undefined;
    // Two bold lines together are a title and its subtitle.
    const far = isNearBold ? boldTitleIn(parts[index - 2]) : bold && index - bold.at <= REACH + 1 ? bold.title : "";
    const above = [near, part.caption].flatMap((title) => (title ? [toCells([title])] : []));
    // The line above is handed to `tableBlocks`, which returns it as a paragraph if it is not the table's title.
    if (near) groups.pop();
    groups.push(tableBlocks([...above, ...part.grid], { label: far?.replace(/ ?:$/, "") }));
    // A bold title carries over to the next table only if each table has a plain title of its own.
    bold = far && near && titleIn(parts[index + 1]) ? { title: far, at: index } : undefined;
  }
  return groups.flat();
}
