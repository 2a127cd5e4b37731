// What the words around a number say about it, when it has no currency.
import { currencyInLabel } from "./currencies";
import { ahead, behind, oneOf, WORD_END, WORD_START } from "./patterns";

const priceNoun = oneOf(`precios? costos? costes? tarifas? importes? montos? saldo subtotal mensualidad pvp recargo
  prices? costs? fees? fares? surcharge`);
const priceVerb = oneOf(`cuestan? costar[aá]n? costar[ií]an? costar cost[oó] costaban? valen? cobra(?:mos|n|remos)?
  paga(?:s|r|r[aá]s|r[ií]as)? sal(?:en?|dr[ií]an?|dr[aá]n?)(?:_(?:en|por|a))? (?:go(?:es)?|sells?|retails?|yours|sale)_for queda(?:n|r[ií]an?)?_en costing priced pay charged?
  l[oa]s?_(?:dejo|dejamos|(?:puedo|podemos)_dejar)_(?:en|a) dej[aá]r(?:te|se)l[oa]s?_(?:en|a) por_s[oó]lo
  [tl]e_(?:cobro|devuelvo|devolvemos) el_valor_es tienen?_un_valor
  (?:descuento|rebaja|reembolso|deuda|anticipo|cuota)(?:_es)?_de
  (?:cuotas|pagos?|mensualidades|instal?lments?|payments?|refund|discount)_(?:de|of)`);
const filler = oneOf(`es son de del ser[aá] ser[ií]a queda en solo s[oó]lo unos desde entre hasta aproximadamente final
  total mensual anual unitario is are was of at be will would comes to only just about around from between you us`);
const link = oneOf("es_de ser[aá]_de ser[ií]a_de es is would_be will_be");

/** «Cuesta 500», "the price of the plan is 500", `Precio mayorista: 500`. */
export const priceCueBefore = behind(
  String.raw`${WORD_START}(?:(?:${priceNoun}|${priceVerb})(?: ${filler}){0,4}|${priceNoun}(?: \p{L}{1,15}){1,5} ${link}` +
    String.raw`|(?:${priceNoun}|${currencyInLabel})(?![\p{L}\d])[^:\n|.,;\d]{0,30}:) ?[:=]? ?[~≈]?`,
);

export const taxAfter = ahead(String.raw` ?(?:\+|m[aá]s|con|sin|plus) ?(?:iva|igv|vat|tax)${WORD_END}`);

/** Numbers that follow a word about prices, or end in `k`, and still are none. */
export const lookalike = ahead(
  [
    // A list's year and a tariff's number: «precios 2027», «Tarifa 2: $450».
    String.raw`(?<=(?:precios|tarifas|prices)(?: del?)? )20[2-3]\d(?![\d.,]?\d)|\d: `,
    // When to pay: «se paga del 1 al 5».
    String.raw`(?<=(?:paga[sr]?|pay) (?:del?|entre|at|between) )[0-3]?\d(?![\d.,]?\d| mil|k)`,
    // A departure and a year: «sale de 9 a 5», «sale en 2027», "Summer Sale 2027".
    String.raw`(?<=sal(?:en?|dr[ií]an?|dr[aá]n?)(?: en| de)? )(?:20[2-3]\d(?![.,]?\d)|(?<=de )\d)`,
    // Carats and races.
    String.raw`(?<=${WORD_START}(?:oro|gold|marat[oó]n|carrera)(?: de)? (?:\d\dk [yo] )?)\d\dk|\d\dk (?:gold|de oro)`,
  ].join("|"),
);

/** Kept apart from the words that mark a price, because a total may also count bags or seats. */
export const totalBefore = behind(`${WORD_START}total(?: a pagar)?(?: ${filler}){0,3} ?[:=]? ?`);

const connective =
  oneOf(`a al y e o u por con sin en para si pero que cada m[aá]s menos mensual(?:es)? anual(?:es)? c/u iva el
  la los las hasta desde aprox aproximadamente netos? final(?:es)? total extra adicional(?:es)? incluyendo porque cuando te
  and or to per each for with without plus in if but an the monthly yearly annually including when which instead now`);

/** A word that the number counts: «3 maletas», "20 kg". A capital starts the next item of a list instead. */
export const nounAfter = ahead(
  String.raw`[ -]?(?!${connective}${WORD_END}|de (?!ell|est|es[oa]|l[oa]s))\p{Ll}| ?(?:[GMT]B|Mbps|[kK]?W|V|[AP]M|ML|KG|°|º|ª|")(?!\p{L})`,
  "",
);

const month = oneOf(`enero febrero marzo abril mayo junio julio agosto sep?tiembre octubre noviembre diciembre january
  february march april may june july august september october november december`);
const otherLabel = oneOf(`id sku ref referencia c[oó]digo code folio n[uú]mero number no\\. n[º°] pedido orden order
  factura invoice ticket ext cp zip postal a[ñn]o year modelo model vuelo flight
  calle suite piso p[aá]gina page paso step talla size stock existencias? inventario cantidad quantity qty unidades
  ending_in terminada_en terminaci[oó]n a_las? ${month}(?:_del?|_\\d\\d?,)?`);

const street = String.raw`${oneOf("av avda avenida calle jir[oó]n blvd bulevar calzada")}\.?(?: \p{L}{1,15}){1,3}`;

const phoneWord = oneOf(
  "tel tel[eé]fonos? phone cel celular m[oó]vil whatsapp fax ll[aá]ma(?:r|nos)?_al call(?:_us)?(?:_at)?",
);
const phoneOpener = String.raw`(?:\+(?=\d)|\(\d{2,4}\)|${WORD_START}${phoneWord}\.?:?)`;

/** Part of an id, a date, a time, an address or a phone number, or a list's numbering. */
export const otherBefore = behind(
  String.raw`[\p{L}#_@]|\p{L}[-/]|\d[:/]|\d-(?=\d{4})|\d-\d{1,4}-|${phoneOpener}[\d ()-]{0,16}|${WORD_START}(?:${otherLabel}\.?:? ?|${street} )`,
);
export const otherAfter = ahead(
  String.raw`[:/]\d| ?(?:[ap]\.? ?m|hr?s)${WORD_END}|[_@]|-\d{1,4}-\d| de ${month}| ${month}${WORD_END}`,
);
export const clockAfter = ahead(String.raw`(?<=(?<![\d.,])\d\d?):\d\d`);
export const phoneAfter = ahead(String.raw`\) ?\d{3}|-\d{4}`);
export const numbering = ahead(String.raw`(?<=(?:^|\n)[ #]{0,6})\d{1,2}[.)] `);

export const percentAfter = ahead(` ?(?:%|por ?ciento|per ?cent${WORD_END})`);
export const timesBefore = behind(`(?:×|${WORD_START}x|÷| /) ?`);
export const timesAfter = ahead(String.raw` ?(?:×|x(?!\p{L}))`);
export const rangeAfter = ahead(" ?[-–—] ?| (?:a|to|y|and|o|or|hasta) ");
export const rangeOpener = behind(String.raw`${WORD_START}(?:entre|between|de|desde|from) \S{0,4} ?`);
