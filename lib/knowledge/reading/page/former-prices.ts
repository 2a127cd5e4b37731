import { DomUtils } from "htmlparser2";
import type { Element } from "@/lib/knowledge/reading/markup";
import { plainText } from "@/lib/language/text";
import { childrenOf, namesOf, parentOf, type Survey } from "./survey";
import { amountsIn, anyOf, isAmount } from "./words";

const PRICE = "(?:price|precio|preco|amount)";
const OLD =
  "(?:old|was|former|previous|before|compare|compare-at|strike|strikethrough|struck|crossed|anterior|antes|antigo|tachado)";
const FORMER_CLASS = new RegExp(`(?:^|-)(?:${OLD}-+${PRICE}|${PRICE}-+${OLD}|compare-at)(?:-|$)`);
/** These name the only price too, so they are former only beside a lower one. */
const USUAL = "(?:regular|original|list|normal|standard|de)";
const USUAL_CLASS = new RegExp(`(?:^|-)(?:${USUAL}-+${PRICE}|${PRICE}-+${USUAL})(?:-|$)`);
const SALE_CLASS = /(?:^|-)(?:sale|special|current|final|now|offer|oferta|promo\w*|por)(?:-|$)/;
const FORMER_WORDS = new RegExp(String.raw`^\W*${anyOf("formerPrice")}\b:? ?(?=\D{0,4}\d)`);

function isFormer(element: Element, sizeOf: Survey): boolean {
  const { text, hasPrice } = sizeOf(element);
  const amounts = new Set(hasPrice ? amountsIn(text) : []);
  const [amount] = amounts;
  if (amount === undefined || amounts.size > 1) return false;
  const label = FORMER_WORDS.exec(plainText(text))?.[0];
  if (label) return isAmount(text.slice(label.length));

  const names = namesOf(element);
  const parent = parentOf(element);
  if (element.attribs["data-a-strike"] === "true") return true;
  if (names.some((name) => FORMER_CLASS.test(name) && !/^(?:has|no|with)-/.test(name))) return true;
  if (!parent || !sizeOf(parent).text || !names.some((name) => USUAL_CLASS.test(name))) return false;
  const isSale = (other: Element) =>
    namesOf(other).some((name) => SALE_CLASS.test(name)) && amountsIn(sizeOf(other).text).some((each) => each < amount);
  return parent.children.length < 20 && childrenOf(parent).some(isSale);
}

/** Crosses out the prices that a linked style sheet would, and those that the page calls former. */
export function crossOutFormerPrices(root: Element, sizeOf: Survey): void {
  for (const element of DomUtils.findAll((each) => isFormer(each, sizeOf), [root]))
    element.attribs.style = `${element.attribs.style ?? ""};text-decoration:line-through`;
}
