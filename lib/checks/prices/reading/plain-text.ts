import { withoutFalseFriends } from "@/lib/language/detect";

const ENTITIES: Record<string, string> = { nbsp: " ", euro: "€", pound: "£", dollar: "$", yen: "¥", cent: "¢" };

function decode(entity: string, name: string): string {
  const point = Number(name.replace("#", "0"));
  return point > 0 && point <= 0xffff ? String.fromCharCode(point) : (ENTITIES[name] ?? entity);
}

/** Shops set the cents in an element of their own, which leaves a space in a line that holds only the price. */
const SPLIT_CENTS = /^(\p{Sc}? ?[\d.,]{1,12}[.,]) (\d\d(?: ?[\p{L}\p{Sc}]{1,3})?)$/gmu;

export const cellsOf = (line: string) => line.trim().replace(/^\|/, "").split("|");
export const isRule = (line = "") => line.includes("|") && line.includes("-") && /^[\s|:-]+$/.test(line);

/** Puts each cell after its column's name, as the rows of documents already are. */
function labelCells(text: string): string {
  const lines = text.split("\n");
  let names: string[] = [];
  const label = (cell: string, column: number) => `${names[column]?.trim().slice(0, 40) ?? ""}: ${cell.trim()}`;
  const labelled = lines.map((line, index) => {
    if (!line.includes("|")) names = [];
    else if (isRule(lines[index + 1])) names = cellsOf(line);
    else if (names.length > 0 && !isRule(line)) return cellsOf(line).map(label).join(" | ");
    return line;
  });
  return labelled.join("\n");
}

/** The text as a reader sees it, so that no markup comes between a currency and its digits. */
export function plainText(text: string): string {
  const plain = withoutFalseFriends(text)
    .replace(/&(#\d{1,5}|#x[\da-f]{1,4}|[a-z]{3,6});/gi, decode)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/https?:\/\/[^\s)|"]*/g, " ")
    .replace(/\*(?<=[\d)] ?\*)(?= ?[\d\p{Sc}(])/gu, "×")
    .replace(/\{,\}/g, ",")
    .replace(/[*`\\\p{Cf}]|~~|_(?<![\p{L}\d_]_)_{0,2}|_{1,3}(?![\p{L}\d_])/gu, "")
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ")
    .replace(/[.,](?<=\d.)[-–](?= \D)/g, "")
    .replace(SPLIT_CENTS, "$1$2");
  return plain.includes("|") && plain.includes("-") ? labelCells(plain) : plain;
}
