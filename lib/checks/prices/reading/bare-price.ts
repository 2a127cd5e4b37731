// «Son 199» and "the lamp is 199" have no word of money, so the customer's question has to tell.
import { type Figure, opensOtherRange } from "./classify";
import { anyOf, behind, oneOf, slowToCompile } from "./patterns";
import { fold } from "./terms";

const ASKS_PRICE = anyOf("cuanto (?:precio|costo|tarifa|price|cost|fee)s? cuestan? valen? cobran how_much");
const ASKS_OTHER =
  anyOf(`cuant[oa]s cuanto_(?:tiempo|tarda|dura|mide|pesa|falta) how_(?:many|long|big|much_time) stock existencias?
  cuanto_(?:\\w+_){0,2}(?:esperar|tomar|usar) how_much_(?:\\w+_){1,2}(?:take|use|drink) inventario disponibilidad talla size`);
const IDENTIFIES = slowToCompile(
  String.raw`\b${oneOf(`numero codigo folio pedido orden puntos stock cantidad modelo version opcion altura ancho largo peso edad duracion
    capacidad aforo dosis temperatura habitacion asiento number code order points quantity id pin model option height width length weight age duration
    capacity dose temperature room seat`)}\b[^.,\n]*$`,
);
const copulaBefore = behind(
  String.raw`\b${oneOf("es son serian? seran? estan?_(?:a|en) quedan? is are it's that's be comes?_to runs?")}` +
    `(?: ${oneOf("de en solo unos only just about around")}){0,2} |[a-z)](?::| -) `,
);
const SMALLEST = 10;

/** `maybe`: it is a price only if it is said of something that has one. */
export function barePrice(
  folded: string,
  { kind, start, end, value }: Figure,
  question: string,
): "yes" | "maybe" | undefined {
  if (kind !== "bare" || !(value >= SMALLEST) || !copulaBefore(folded, start) || /[-/]/.test(folded[end] ?? ""))
    return undefined;
  if (opensOtherRange(folded, value, end)) return undefined;
  const asked = fold(question);
  if (ASKS_OTHER.test(asked) || IDENTIFIES.test(folded.slice(Math.max(0, start - 40), start))) return undefined;
  // A number after a label ("Size: 42") may be any attribute, even when the customer asked for a price.
  if (ASKS_PRICE.test(asked) && !/[:-]/.test(folded[start - 2] ?? "")) return "yes";
  return ASKS_OTHER.test(folded.slice(Math.max(0, start - 300), start)) ? undefined : "maybe";
}
