import { stringifyExact } from "@/lib/definition/exact-json";
import { isFields } from "@/lib/definition/fields";
import type { Placement } from "@/lib/definition/schema/tool";
import { asText } from "@/lib/definition/template/render";

type Style = Pick<Placement, "style" | "explode">;
type Encode = (text: string) => string;
/** Both halves are already encoded. */
export type Pair = [name: string, value: string];

export const urlEncode: Encode = (text) => encodeURIComponent(text.toWellFormed());

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return isFields(value) ? stringifyExact(value) : asText(value);
}

const entriesOf = (value: object) => Object.entries(value).filter(([, inner]) => inner !== null);

/** A list's items, or an object's keys and values, each joined by `=` when exploded. */
function piecesOf(value: unknown, explode: boolean, encode: Encode): string[] {
  if (!isFields(value)) return [value].flat().map((item) => encode(textOf(item)));
  return entriesOf(value).map((entry) => entry.map((half) => encode(textOf(half))).join(explode ? "=" : ","));
}

function deepPairs(name: string, value: unknown): Pair[] {
  if (typeof value !== "object" || value === null) return [[urlEncode(name), urlEncode(textOf(value))]];
  return entriesOf(value).flatMap(([key, inner]) => deepPairs(`${name}[${key}]`, inner));
}

/** A value in a query or a form. With no style, a list repeats its name and an object is JSON. */
export function pairsOf(name: string, value: unknown, { style, explode = style === "form" }: Style = {}): Pair[] {
  if (value === null || value === undefined) return [];
  const key = urlEncode(name);
  if (style === "json") return [[key, urlEncode(stringifyExact(value))]];
  if (style === "deepObject") return deepPairs(name, value);
  if (explode && isFields(value)) return entriesOf(value).flatMap(([inner, item]) => pairsOf(inner, item));
  if (explode || !style) return [value].flat().map((item) => [key, urlEncode(textOf(item))]);
  const separator = style === "spaceDelimited" ? "%20" : style === "pipeDelimited" ? "%7C" : ",";
  const pieces = piecesOf(value, false, urlEncode);
  return pieces.length > 0 ? [[key, pieces.join(separator)]] : [];
}

export const joinPairs = (pairs: Pair[]) => pairs.map((pair) => pair.join("=")).join("&");

/** A value in a path or a header. */
export function inlineText(name: string, value: unknown, { style, explode = false }: Style, encode: Encode): string {
  if (style === "json") return encode(stringifyExact(value));
  if (style === "matrix")
    return pairsOf(name, value, { style: "form", explode })
      .map((pair) => `;${pair.join("=")}`)
      .join("");
  const pieces = piecesOf(value, explode, encode);
  return style === "label" ? `.${pieces.join(explode ? "." : ",")}` : pieces.join(",");
}
