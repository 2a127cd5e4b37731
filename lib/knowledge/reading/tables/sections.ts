import { cellsOf, isBlank, isLabelled, isWide, type Row } from "./grid";
import { breaksWith, type Header, headerAt, isSameRow, type Place, sampleFrom } from "./header";
import { interruptsAmounts } from "./interruptions";

/** One table of those stacked in a grid. `lead` is what stands above it: titles, notes and blank rows. */
export type Section = { lead: Row[]; header?: Header; body: Row[] };

/** More rows than this above a header are a table of their own. */
const MAX_PREAMBLE = 6;

/** Takes off the end of a section the rows that come after its last full one. */
const takeTail = ({ body }: Section) => body.splice(body.findLastIndex((row) => isWide(row) && !isLabelled(row)) + 1);

/** Lines such as «Vigencia: | 1 de marzo», or what passed for a header until the real one came. */
function isPreamble({ header, body }: Section, next: Header): boolean {
  const rows = body.filter(isWide);
  if (header) return rows.length === 0;
  const isSlight = (row: Row) => cellsOf(row).length < cellsOf(next.names).length || isLabelled(row);
  return rows.length <= MAX_PREAMBLE && rows.every(isSlight);
}

function placeOf(rows: Row[], index: number, { header, body }: Section): Place {
  const above = rows[index - 1];
  const isApart = !isWide(above) || cellsOf(rows[index]).length > cellsOf(above).length;
  if (!header && body.length <= MAX_PREAMBLE && (isApart || isLabelled(above))) return "first";
  return isWide(above) && !isLabelled(above) ? "within" : "apart";
}

/** Cuts a grid wherever other column names start, or the ones in force stop making sense. */
export function sectionsOf(rows: Row[]): Section[] {
  let section: Section = { lead: [], body: [] };
  const sections = [section];
  function open(next: Section) {
    section = next;
    sections.push(next);
  }

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? [];
    const place = placeOf(rows, index, section);
    const header = isBlank(row) ? undefined : headerAt(rows, index, place, section.header);
    if (header) {
      index += header.levels.length - 1;
      const isRepeat = isSameRow(header.names, section.header?.names);
      if (!isRepeat && isPreamble(section, header)) {
        section.lead.push(...(section.header?.levels ?? []), ...section.body.splice(0));
        section.header = header;
        continue;
      }
      // The same names again with no title are the top of another page.
      const lead = takeTail(section);
      if (!isRepeat || !lead.every(isBlank)) open({ lead, header, body: [] });
      continue;
    }
    if (section.header && place === "apart" && isWide(row)) {
      const before = section.body.slice(-30).filter(isWide);
      if (before.length > 0 && breaksWith(before, sampleFrom(rows, index), section.header))
        open({ lead: takeTail(section), body: [] });
    }
    if (section.header && isWide(row) && interruptsAmounts(rows, index)) open({ lead: takeTail(section), body: [] });
    const isLead = !section.header && section.body.length === 0 && !isWide(row);
    (isLead ? section.lead : section.body).push(row);
  }
  return sections;
}
