import type { Block } from "@/lib/knowledge/reading/block";
import type { SiteWords } from "@/lib/language/pack";
import { oneLine } from "@/lib/language/text";
import { groupsOf } from "@/lib/platform/groups-of";

import { toRow } from "./cards";
import type { Offer } from "./offers";
import { linesOf } from "./survey";
import { amountsIn, comparable, isBadges, isPrice, isPriceLabel, isStock } from "./words";

/** `crossedOut` has the amounts that the page shows struck through. */
type Setting = { words: SiteWords; locale: string; heading: string; title: string; crossedOut: Set<number> };

/** With more variants than this, those of one price share a row. */
const MAX_VARIANTS = 20;
const MAX_CELL = 300;
/** How many lines below its name a product's price may be. */
const REACH = 15;

const stateOf = (offer: Offer | undefined, { words }: Setting) =>
  Object.entries(words.availability).find(([name]) => name === offer?.availability)?.[1];

/** Returns how to write the rows of one thing's offers. */
function rowWriter(setting: Setting) {
  const {
    words: { labels },
    locale,
  } = setting;
  const [whole, withCents] = [0, 2].map(
    (digits) => new Intl.NumberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: 2 }),
  );

  function priceIn({ price, high, isFrom, currency, unit }: Offer): string {
    const money = (amount: number) =>
      `${(Number.isInteger(amount) ? whole : withCents)?.format(amount)} ${currency}`.trim();
    const parts = [
      (isFrom || high) && labels.from,
      money(price),
      high && `${labels.to} ${money(high)}`,
      unit && `${labels.per} ${unit}`,
    ];
    return parts.filter(Boolean).join(" ");
  }
  return (offers: Offer[], isOwn: boolean): Block[] => {
    const keyOf = (offer: Offer) =>
      [priceIn(offer), offer.availability, offers.length > MAX_VARIANTS || offer.variant].join();
    return groupsOf(offers, keyOf).flatMap((alike) => {
      const [offer] = alike;
      if (!offer) return [];
      const variants = [...new Set(alike.flatMap(({ variant }) => variant || []))];
      const cells = [
        [
          offer.isProduct ? labels.product : labels.name,
          variants.length === 1 ? `${offer.name} (${offer.variant})` : offer.name,
        ],
        [labels.price, priceIn(offer)],
        [labels.availability, stateOf(offer, setting)],
        [labels.options, variants.length > 1 && variants.join(", ").slice(0, MAX_CELL * 5)],
        [labels.description, !isOwn && offer.description.length <= MAX_CELL && offer.description],
      ];
      const row = toRow(cells.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])));
      return { kind: "row", text: offer.section ? `${toRow([offer.section])} › ${row}` : row };
    });
  };
}

const isCharged = (line: string) => isPrice(line) && amountsIn(line)[0] !== 0;

/** Where the part under a page's heading ends. Some themes make the price a heading too. */
function endOfLead(blocks: Block[], at: number): number {
  const below = at < 0 ? [] : blocks.slice(at + 1, at + 1 + REACH);
  const length = below.findIndex(({ kind, text }) => kind === "row" || (kind === "heading" && !isPrice(text)));
  return at + 1 + (length < 0 ? below.length : length);
}

/** The row of a page that shows a single price, under its heading. `declared` is its availability in the data. */
function shownRow(
  blocks: Block[],
  under: string[],
  { heading, words: { labels } }: Setting,
  declared?: string,
): Block | undefined {
  const price = under.find(isCharged);
  const all = price ? linesOf(blocks.filter(({ kind }) => kind !== "row")).filter(isCharged) : [];
  if (!price || new Set(all.map((line) => amountsIn(line)[0])).size > 1) return undefined;
  // Some themes print every state and let a style sheet show one.
  const states = [...new Set(under.filter(isStock))];
  const stock = declared ?? (states.length === 1 ? states[0] : undefined);
  const cells = [`${labels.name}: ${heading}`, price.includes(":") ? price : `${labels.price}: ${price}`];
  return { kind: "row", text: toRow(stock ? [...cells, `${labels.availability}: ${stock}`] : cells) };
}

/** Whether the page is about one of the things that its data offers, at a price of its own. */
export function isAboutOneOf(offers: Offer[], heading: string): boolean {
  const name = comparable(heading);
  const names = new Set(
    offers.flatMap((offer) => (offer.isProduct && !offer.high && !offer.isFrom ? comparable(offer.name) : [])),
  );
  const [only = ""] = names.size === 1 ? names : [];
  return names.has(name) || (only !== "" && name.startsWith(only));
}

/** Structured data is written apart from the page, and may hold the price before a sale, before tax or in cents. */
function trusted(things: Offer[][], blocks: Block[], crossedOut: Set<number>) {
  const lines = things.length > 0 ? linesOf(blocks) : [];
  const shown = new Set(lines.flatMap((line) => amountsIn(line.slice(0, MAX_CELL))));
  const isWrong = ({ price }: Offer) => !shown.has(price) && (crossedOut.has(price) || shown.has(price / 100));
  return { things: things.filter((offers) => !offers.every(isWrong)), isShown: ({ price }: Offer) => shown.has(price) };
}

/** Without the loose lines that a row now says better, with the product's name and currency. */
function withoutEchoes(blocks: Block[], rows: Block[], { words }: Setting): Block[] {
  const hasStock = rows.some(({ text }) => text.includes(` | ${words.labels.availability}: `));
  const said = new Set(rows.flatMap(({ text }) => amountsIn(text)));
  const isEcho = (line: string) =>
    line.length < 60 &&
    (isPriceLabel(line) ||
      (hasStock && isBadges(line) && !/\d/.test(line)) ||
      (isPrice(line) && !/\p{Ll}{3}[^\d]*$/u.test(line) && amountsIn(line).every((amount) => said.has(amount))));
  return blocks.flatMap((block) => {
    const text = block.text
      .split("\n")
      .filter((line) => !isEcho(line.trim()))
      .join("\n");
    return text.trim() ? { ...block, text } : [];
  });
}

/** Puts under the page's heading a row for each price: the thing's name, the price and whether it is available. */
export function withProducts(
  blocks: Block[],
  offers: Offer[],
  setting: Setting,
): { blocks: Block[]; isProduct: boolean } {
  const { heading, title, crossedOut } = setting;

  const { things, isShown } = trusted(
    groupsOf(offers, ({ section, name }) => `${section} ${name}`),
    blocks,
    crossedOut,
  );
  const named = (text: string) => things.filter(([offer]) => offer && text === comparable(offer.name));
  const [own] = things.length === 1 ? things : [heading, title].flatMap((text) => named(comparable(text)));
  const at = blocks.findIndex(({ kind, text }) => kind === "heading" && oneLine(text) === heading);

  const end = endOfLead(blocks, at);
  const lead = blocks.slice(at + 1, end);
  const under = linesOf(lead).slice(0, REACH);

  const write = rowWriter(setting);
  const stock = stateOf((own ?? offers)[0], setting);
  const isUnconfirmed = own ? own.length === 1 && !own.some(isShown) : things.length === 0;
  const shown = isUnconfirmed && shownRow(blocks, under, setting, stock);
  const ownRows = shown ? [shown] : write(own ?? [], true);

  // A card already tells a name and its price, as customers see it.
  const cards = new Set(
    blocks.flatMap(({ kind, text }) => (kind === "row" ? comparable(text.split(" | ", 1).join()) : [])),
  );
  const addsToCard = (offer: Offer) =>
    !cards.has(comparable(offer.name)) || (offer.availability !== "" && isShown(offer));
  const listed = things
    .filter((group) => group !== own && group.some(addsToCard))
    .flatMap((group) => write(group, false));

  const description = own?.[0]?.description ?? "";
  const isUntold =
    description && !comparable(blocks.map(({ text }) => text).join(" ")).includes(comparable(description).slice(0, 60));
  return {
    blocks: [
      ...blocks.slice(0, at + 1),
      ...ownRows,
      ...listed,
      ...(isUntold ? [{ kind: "paragraph", text: description } as const] : []),
      ...(ownRows.length > 0 ? withoutEchoes(lead, ownRows, setting) : lead),
      ...blocks.slice(end),
    ],
    isProduct: ownRows.length > 0 || under.some(isCharged),
  };
}
