import { couldBeTitle, isValue, kindOf } from "./cell-kind";
import {
  cellsOf,
  firstColumn,
  isBlank,
  isCapitals,
  isLabelled,
  isLone,
  isStrong,
  isWide,
  type Row,
  share,
  textsOf,
} from "./grid";

/**
 * Returns how a one-cell row's style differs from the full rows', or "" if it does not. Categories of one level share a
 * style.
 */
export function stylesIn(body: Row[]): (row: Row) => string {
  const full = body.filter(isWide).slice(0, 200);
  const items = full.map((row) => cellsOf(row).slice(0, 1));
  const [strongItems, capitalItems] = [isStrong, isCapitals].map((style) => share(items, style) > 0.5);
  const itemColumn = Math.min(...full.map(firstColumn));
  // A colour may also just flag a missing price, so it counts only if the list opens with it.
  const fillOf = (row?: Row) => cellsOf(row)[0]?.fill;
  const opening = fillOf(body.find((row) => !isBlank(row)));
  const isColoured = opening !== undefined && !full.some((row) => fillOf(row) === opening);
  return (row) =>
    [
      isColoured && fillOf(row) === opening && "coloured",
      row.some(({ spans }) => spans) && "merged",
      isStrong(row) && !strongItems && "strong",
      isCapitals(row) && !capitalItems && "capitals",
      isLabelled(row) && "colon",
      firstColumn(row) < itemColumn && "outdented",
    ]
      .filter(Boolean)
      .join();
}

/** Which lone rows name the rows under them. The others are notes, or items with no price. */
export function categoriesIn(body: Row[]): Set<Row> {
  const styleOf = stylesIn(body);
  const full = body.filter(isWide);
  // A code or a price may come before the item's name.
  const holdsNames = (column: number) =>
    share(full.slice(0, 50), (row) => row[column]?.text && !isValue(row[column].text)) > 0.5;
  const named = (full[0] ?? []).findIndex((_, column) => holdsNames(column));
  const itemColumn = named === -1 || named > firstColumn(full[0]) + 1 ? firstColumn(full[0]) : named;
  const itemOf = (row: Row) => row[itemColumn]?.text || (textsOf(row)[0] ?? "");
  const last = body.findLastIndex(isWide);
  const candidates = body.flatMap((row, index) => {
    if (index > last || !isLone(row) || !couldBeTitle(itemOf(row)) || row.some(({ struck }) => struck)) return [];
    if (row.some(({ continues }) => continues) || (firstColumn(row) > itemColumn && !styleOf(row))) return [];
    return { row, index };
  });
  const styled = candidates.filter(({ row }) => styleOf(row));
  const spaced = candidates.filter(({ index }) => index > 0 && isBlank(body[index - 1]));
  if (styled.length > 0 && spaced.length === 0) {
    const [marked, lone] = [new Set(styled.map(({ row }) => row)), new Set(candidates.map(({ row }) => row))];
    // If an item repeats under one styled category, the unstyled one-cell rows in it are subcategories.
    const groups: Row[][] = [];
    for (const row of body) marked.has(row) ? groups.push([]) : groups.at(-1)?.push(row);
    const hasRepeats = (rows: Row[]) => new Set(rows.map(itemOf)).size < rows.length;
    const divided = groups.filter((rows) => lone.has(rows[0] ?? []) && hasRepeats(rows.filter(isWide)));
    return new Set([...marked, ...divided.flat().filter((row) => lone.has(row))]);
  }

  // With no style to go by, one-cell rows are categories only if the list opens with one and has several, or if items
  // repeat under them.
  const items = new Set(full.map(itemOf));
  const plain = candidates.filter(({ row }) => !items.has(itemOf(row)));
  const first = body.findIndex((row) => !isBlank(row));
  const opens = plain.length > 1 && plain[0]?.index === first;
  const repeats = items.size < full.length * 0.8 && plain.length > 0;
  const isGrouped = spaced.length === 0 && (opens || repeats);
  const chosen = isGrouped ? plain : plain.filter(({ index }) => index === first && spaced.length > 0);
  return new Set([...styled, ...spaced, ...chosen].map(({ row }) => row));
}

/** Where a city is written once for the rows under it, as a merged cell is saved to CSV, each of them gets it. */
export function fillGroups(body: Row[]): Row[] {
  const full = body.filter(isWide);
  const column = firstColumn(full[0]);
  const named = full.flatMap((row) => row[column]?.text || []);
  const members = full.flatMap((row) => row[column + 1]?.text || []);
  // The first column names groups only if it is mostly empty or the items repeat. Otherwise it is a code or brand that
  // some items lack.
  const isGrouping = named.length <= full.length / 2 || new Set(members).size < members.length;
  if (!isGrouping || named.some(isValue) || new Set(named).size < named.length) return body;
  let above: Row = [];
  return body.map((row) => {
    const start = firstColumn(row);
    const [own = "", over = ""] = [row[start]?.text, above[start]?.text];
    // A total's row also starts with empty cells, but it does not belong to the group above.
    const isMember = start === column + 1 ? !/^(?:sub)?total/i.test(own) : kindOf(own) === kindOf(over);
    const isUnder = isWide(row) && start > column && isMember && !row[column]?.struck && above.length > 0;
    const whole = isUnder ? [...above.slice(0, start), ...row.slice(start)] : row;
    if (isWide(row) || isBlank(row) || start <= column) above = isWide(row) ? whole : [];
    return whole;
  });
}
