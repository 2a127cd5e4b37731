import { DomUtils } from "htmlparser2";
import { blocksOf } from "@/lib/knowledge/reading/html/read-html";
import type { Node } from "@/lib/knowledge/reading/markup";
import { oneLine } from "@/lib/language/text";
import { contactLines } from "./contact";
import { empty, linesOf, namesOf, type Survey } from "./survey";
import { mentions } from "./words";

const MAX_NOTICES = 8;
const MAX_NOTICE = 250;
const CART = /^(?!has-|with-)(?:.*-)?(?:mini)?cart(?:-(?:drawer|contents|popup|notification))?$/;

const statesTerms = mentions("terms");
/** With fewer words it is a menu's item or a badge. */
const isNotice = (line: string) => line.length <= MAX_NOTICE && line.split(" ").length > 3 && statesTerms(line);

const aboutRights = mentions("rights");
const claimsRights = (text: string) => text.includes("©") || aboutRights(text);
const YEARS = /(?:copyright )?©(?: ?\d{4}(?: ?\p{Pd} ?\d{4})?)?/iu;

/** A small site's footer is often one line, with the hours and the copyright notice side by side. */
function withoutRights(line: string): string {
  if (!claimsRights(line)) return line;
  // A full stop after a short word may be an abbreviation's: «Tel.», «Avda.».
  const parts = line.split(/(?<= [|·•\p{Pd}] |\p{L}{5}\. )|(?=©)/u);
  const kept = parts.filter((part) => !claimsRights(part) || contactLines([part]).length > 0);
  return oneLine(kept.join("").replace(YEARS, "")).replace(/^[ |·•\p{Pd}]+|(?<![ |·•\p{Pd}])[ |·•\p{Pd}]+$/gu, "");
}

/** What a header, a footer and their bars say of the business: how to reach it, and terms such as free shipping. */
export function readFrame(frame: Node[][], sizeOf: Survey): { frameLines: string[]; notices: string[] } {
  for (const element of DomUtils.findAll(() => true, frame.flat())) {
    const { text, links } = sizeOf(element);
    // A menu's last item, or a cart's total, would pass for the label of the address after it.
    const isMenuItem = element.name === "a" && links > 0 && !/[\d@]/.test(text) && !isNotice(text);
    if (isMenuItem || namesOf(element).some((name) => CART.test(name))) empty(element);
  }
  const lines = frame.flatMap((nodes) => linesOf(blocksOf(nodes)).flatMap((line) => withoutRights(line) || []));
  const frameLines = contactLines(lines).filter((line) => !isNotice(line) || contactLines([line]).length > 0);
  const notices = [...new Set(lines)].filter((line) => isNotice(line) && !frameLines.includes(line));
  return { frameLines, notices: notices.slice(0, MAX_NOTICES) };
}
