// What is promised without an amount: that something is free, a discount, a percentage. All of it reads folded text.
import { anyOf, oneOf, slowToCompile } from "./patterns";
import { type Clause, clauseAround, type Span, sentenceAround } from "./sentences";
import { isAsserted } from "./stance";
import { namesSomething, termsOf } from "./terms";

/** `included` is free with something else, and `deal` is a 2×1 or the like. */
export type Offer = { kind: "free" | "included" | "discount" | "half" | "deal"; terms: string[] };

const COST = "(?:costo|coste|cargos?|cobro|recargo|charges?|costs?|fees?)";
const EXTRA = "(?:extra|adicional(?:es)?|additional)";

const SAYINGS: Record<Offer["kind"], string> = {
  included: `(?:sin|no_(?:tienen?|hay))_(?:ningun_)?${COST}_${EXTRA} (?:no|without(?:_any)?)_${EXTRA}_${COST}`,
  free: `gratis gratuit(?:[oa]s?|amente) (?:sin|no_(?:tienen?|hay))_(?:ningun_)?${COST} de_(?:regalo|cortesia) [tl]e_(?:l[oa]s?_)?(?:regal|obsequi)(?:o|amos)
    (?:por_cuenta_de|invita|(?:van?|corren?)_por)_la_casa por_nuestra_cuenta no_(?:te_)?cuestan?_nada no_pagas_nada
    no_(?:te_)?(?:l[oa]s?_)?cobr(?:o|amos) we_don't_charge free complimentary on_the_house (?:is|are|it's|that's)_on_us
    (?:no|without(?:_any)?)_${COST} costs?_(?:you_)?nothing (?:won't|doesn't)_cost_(?:you_)?(?:anything|a_thing)`,
  half: "mitad_del?_precio dej(?:o|amos)_(?:a|en)_la_mitad half[_-](?:the_)?price half_off",
  deal: "2_?[x×]_?1 3_?[x×]_?[12] 4_?[x×]_?[1-3] 5_?[x×]_?[1-4] dos_por_uno tres_por_dos (?:two|2)[_-]for[_-](?:one|1) buy_one,?_get_one bogo",
  discount: `(?:hago|hacemos|doy|damos|ofrezco|ofrecemos|aplico|aplique|(?:hacer|dar|ofrecer|aplicar)(?:te|le)?|tienes|tenemos)_una?(?:_\\w+)?_(?:descuento|rebaja)
    (?:give|offer|get|have|apply|applied)(?:_you)?_a(?:_\\w+)?_discount`,
};
/** Looser words that count only in a source, where merely mentioning an offer is enough. */
const MENTIONS: Partial<typeof SAYINGS> = {
  included: "inclu(?:ye|yen|imos|id[oa]s?|des?|ded) no_(?:se_)?cobra(?:mos|n)? no_pagan? waived? bonificad[oa]s?",
  discount: "descuentos? dto rebajas? promo(?:cion(?:es)?|tions?)? ofertas? cupon(?:es)? discount(?:s|ed)? coupons?",
};

const KINDS = Object.keys(SAYINGS) as Offer["kind"][];
const finder = (more: typeof MENTIONS) =>
  slowToCompile(KINDS.map((kind) => `\\b(${oneOf(`${SAYINGS[kind]} ${more[kind] ?? ""}`)})\\b`).join("|"), "g");
const finders = { reply: finder({}), source: finder(MENTIONS) };

const DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tomorrow|mornings?|afternoons?|evenings?|\\d ?[ap]m|:\\d\\d";
const VACANCY = "slots?|times?|spots?|appointments?|openings?|tables?|rooms?|dates?|days?|agents?";

const LEFT_OUT =
  oneOf(`gluten wheat grain sugar dairy milk lactose (?:pea)?nut egg soya? sesame (?:shell)?fish meat allergen fat oil salt sodium
  alcohol caffeine paraben sul(?:f|ph)ate fragrance latex fluoride ammonia chemical plastic bpa cruelty smoke pet drug symptom fever
  toll hands duty tax interest hassle risk worry stress pain`);

/** Other senses, tested on the clause with `@` in the word's place: "feel free", "gluten-free", a free slot, «tarjeta de regalo». */
const OTHER_SENSE = slowToCompile(
  [
    String.raw`(?:-|\b(?:feels?|non|${LEFT_OUT}) )@free`,
    String.raw`@free(?:-(?!of)| (?:of (?!charge|cost)|from|up\b|range|text|space|memory|${VACANCY}))`,
    String.raw`\b(?:you|i|we|he|she|they|someone|anyone|dr \w+|doctor|dentist|teammate|${VACANCY}|${DAY})(?:'re|'m|'s| is| are| am| be| will| still| also| that| now)* @free(?! (?:of|ship|deliver|return|cancel|checked|bag|park|trial))`,
    String.raw`@free (?:at \d|on (?:${DAY})|(?:this |next )?(?:${DAY}))`,
    String.raw`\b(?:linea|numero|telefono) @gratuit`,
    String.raw`\b(?:tarjetas?|certificados?|vales?|cajas?|papel|envolturas?|bolsas?|ideas?|cheques?|bonos?|detalles?|opcion(?:es)?|envuelt[oa]s?|envolver\w*|es|como) @de regalo`,
    String.raw`\b(?:motivos?|razones|normas?|reglas?|gesto|falta) @de cortesia|\b(?:battery|phone|device) (?:has|holds|shows) @no charge`,
    // Nothing has been charged, which is no promise.
    String.raw`@no (?:\w+ )?charges? (?:was|were|has|have|will|until|on your|to your)|@no hay .*(?:pendiente|registrad|tarjeta|cuenta)`,
    String.raw`@(?:no (?:te )?(?:pagas|cobro|cobramos)|we don't charge)(?:.* (?:hasta|ahora|hoy|todavia|aun|adelantado|until|now|yet|card)\b| (?:en|con|in|by) )`,
    // A size or a product of numbers.
    String.raw`@\d ?[x×] ?\d(?:[.,]\d| ?(?:[x×=]|c?m\b|metros|ft|feet))|(?:mide|medidas?|size|[$\d.,])\W?@\d`,
  ].join("|"),
);

const CONDITION = /^ (?:for|if|with|on|in|over|from|para|si|con|en|por|desde|a partir)\b/;

/** Whether a clause says what is offered. In "which are free for members", what follows is only a condition. */
export const namesOffer = ({ before, after }: Clause): boolean =>
  namesSomething(before) || (namesSomething(after) && !CONDITION.test(after));

/**
 * The words of a source's sentence that may name what is offered, leaving out neighbouring prices and the subject of
 * "includes".
 */
function offeredAround(folded: string, span: Span): string {
  const { start, end } = sentenceAround(folded, span);
  const includes = /^inclu(?:ye|imos|des?$)/.test(folded.slice(span.start, span.end));
  const [opening, after] = [folded.slice(start, span.start), folded.slice(span.end, end).replace(/[,;][^,;]*\d.*/, "")];
  const own = opening.replace(/^.*\d[^,;]*[,;]/, "");
  // If the offer's own clause names nothing, use the whole opening: "Delivery is $4, free over $30".
  return `${includes ? "" : namesOffer({ before: own, after }) ? own : opening} ${after}`;
}

export type FoundOffer = Offer & Span;

/** The offers that a text stands behind. */
export function findOffers(folded: string, role: keyof typeof finders): FoundOffer[] {
  const finder = finders[role];
  const offers: FoundOffer[] = [];
  finder.lastIndex = 0;
  for (let match = finder.exec(folded); match; match = finder.exec(folded)) {
    const span = { start: match.index, end: finder.lastIndex };
    const kind = KINDS[match.slice(1).findIndex(Boolean)] ?? "free";
    const { before, after } = clauseAround(folded, span);
    if (OTHER_SENSE.test(`${before}@${match[0]}${after}`) || !isAsserted(folded, span)) continue;
    if (/^(?::|\?) ?(?:no|false)\b/.test(after)) continue;
    const words = role === "reply" ? `${before} ${after}` : offeredAround(folded, span);
    offers.push({ kind, terms: kind === "deal" ? [match[0].replace(/\D/g, "") || "21"] : termsOf(words), ...span });
  }
  return offers;
}

/** A `share` is of something other than money: «100% algodón». */
export type RateKind = "discount" | "charge" | "share";

const DISCOUNT =
  anyOf(`descuentos? descont\\w+ dto dcto desc rebaj\\w+ ahorr\\w+ promo\\w* ofertas? cupon menos barat\\w+ off discount\\w*
  sav(?:e|es|ings?) coupon cheaper less sale`);
const CHARGE =
  anyOf(`iva igv itbis itbms impuestos? recargo propina interes(?:es)? comision(?:es)? anticipo sena enganche penalizacion
  tax(?:es)? vat surcharge tip interest deposit fee commission apr penalty charged cobra\\w*`);
const MEASURE =
  anyOf(`bateria humedad probabilidad avance completad[oa] ocupacion alcohol algodon eficacia exito satisfaccion
  battery humidity chance progress complete uptime cotton accuracy satisfaction brightness`);
const OF_MONEY =
  oneOf(`precio total valor costo importe monto compra pago pedido reembolso saldo tarifa dinero price amount cost value
  purchase order payment refund balance fare money back cashback extra adicional mas more anual mensual annual monthly
  en por para si al a con sin y o que sobre hasta solo hoy es se te on for in if to with when and or at per is it today upfront`);
const COUNTED = slowToCompile(String.raw`^ (?!(?:(?:del?|of) )?(?:(?:la|tu|su|the|your) )?${OF_MONEY}\b)[a-z]`);

const MONEY =
  anyOf(`precios? cuestan? costos? costes? tarifas? importe monto total pag\\w+ compras? reembols\\w+ dev(?:ol|uel)\\w+ dinero saldo
  financ\\w+ credito tasa anual mensual [tl]e_(?:l[oa]s?_)?(?:hago|hacemos|doy|damos|dejo|dejamos|aplico|ofrezco|ofrecemos|quito|bajo)
  prices? costs? fares? amount pay\\w* purchases? refund\\w* money back cashback credit annual monthly gets? gives? offer can_do`);

export const speaksOfMoney = (folded: string): boolean => [MONEY, DISCOUNT, CHARGE].some((words) => words.test(folded));

/** "30% less salt", «ahorra un 30% de energía». */
const SAVES_OTHER = /@ (?:less|menos) (?!than|expens|car[oa])|\b(?:ahorr|sav)\w+ [^@]*@ (?:de|of) (?!desc|dto)/;

/** What a percentage is of, told by the nearest word that says so. */
export function rateKindOf(value: number, { before, after }: Clause): RateKind | undefined {
  if (SAVES_OTHER.test(`${before.slice(-30)}@${after}`) && COUNTED.test(after.replace(/^ (?:less|menos)/, "")))
    return "share";
  const next = after.split(" ", 4).join(" ");
  const kindIn = (words: string) => {
    const isDiscount = DISCOUNT.test(words);
    if (isDiscount === CHARGE.test(words)) return undefined;
    return isDiscount ? "discount" : "charge";
  };
  const kind = kindIn(next) ?? kindIn(before.split(" ").slice(-5).join(" "));
  if (kind || DISCOUNT.test(before + after) || CHARGE.test(before + after)) return kind;
  return value === 100 || COUNTED.test(after) || MEASURE.test(before) ? "share" : undefined;
}
