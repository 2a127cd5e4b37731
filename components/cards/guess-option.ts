import type { Option } from "@/lib/protocol/parts";
import { type ListDetail, type SampleList, TRAITS } from "./sample-lists";

const MAX_ADDED = 3;
const MAX_LABEL_PART = 60;
const ISO_DATE = /^\d{4}-\d{2}-\d{2}([T ]\d{2}:\d{2})?/;
const OWN_ID = /^item\.(id|code|codigo|sku|value)$/i;
const ANY_ID = /^key$|[._]id$|[a-z]Id$/;
const NAME = /\.(label|name|title|nombre|titulo|nome)$/i;
const PRICE = /\.(price|precio|preco)$/i;

/** How many entries these details tell apart. */
const distinct = (details: ListDetail[]) =>
  new Set(details[0]?.values.map((_, at) => JSON.stringify(details.map(({ values }) => values[at])))).size;

const best = (details: ListDetail[], score: (detail: ListDetail) => number) =>
  details.toSorted((a, b) => score(b) - score(a))[0];

function placeholder({ path, value }: ListDetail): string {
  const date = ISO_DATE.exec(String(value));
  const filter = date ? (date[1] ? "datetime" : "date") : PRICE.test(path) && "money";
  return `{{${path}${filter ? ` | ${filter}` : ""}}}`;
}

function idOf(from: string, details: ListDetail[]): ListDetail | undefined {
  const isPlain = details.some(({ path }) => path === "item");
  const own = details.find(({ path }) => (isPlain ? path === "item" : path === "key" || OWN_ID.test(path)));
  // In a list of `items`, `item_id` is the entry's own and `product_id` another thing's.
  const isOfList = ({ path }: ListDetail) => from.includes(path.replace(/^item\.|_?id$/gi, ""));
  const ids = details.filter(({ path }) => ANY_ID.test(path));
  return own ?? best(ids, (detail) => distinct([detail]) + (isOfList(detail) ? 0.5 : 0)) ?? details[0];
}

/** A name, then the fewest details that tell the entries apart: words before numbers, and an id only as a last resort. */
function labelOf(id: ListDetail, details: ListDetail[]): ListDetail[] {
  const readable = details.filter(
    (detail) => detail !== id && !ANY_ID.test(detail.path) && String(detail.value).length <= MAX_LABEL_PART,
  );
  const words = readable.filter(({ value }) => typeof value === "string");
  const numbers = readable.filter(({ path, value }) => typeof value === "number" && !PRICE.test(path));
  const key = id.path === "item" ? details.find(({ path }) => path === "key") : undefined;
  const dated = [id, ...words].find(({ value }) => ISO_DATE.test(String(value)));
  const traits = details.find(({ path }) => path.endsWith(TRAITS));
  const name = key ?? details.find(({ path }) => NAME.test(path)) ?? traits ?? dated ?? words[0] ?? id;
  const parts = traits && traits !== name ? [name, traits] : [name];
  for (const candidates of [words, numbers]) {
    while (parts.length <= MAX_ADDED) {
      const next = best(candidates, (detail) => distinct([...parts, detail]));
      if (!next || distinct([...parts, next]) === distinct(parts)) break;
      parts.push(next);
    }
  }
  return distinct([...parts, id]) > distinct(parts) ? [...parts, id] : parts;
}

/** A first guess at which detail identifies an entry, and which ones people read. */
export function guessOption({ from, details: all }: SampleList): Option & { from: string } {
  const details = all.filter(({ value }) => typeof value !== "object");
  const id = idOf(from, details);
  if (!id) return { from, value: "{{item}}", label: "{{item}}" };
  const price = details.find(({ path }) => PRICE.test(path));
  return {
    from,
    value: `{{${id.path}}}`,
    label: labelOf(id, details).map(placeholder).join(" · "),
    ...(price && { description: placeholder(price) }),
  };
}
