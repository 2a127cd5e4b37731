// The words by which a reply and a source name the same thing.
import { fillerWords } from "@/lib/definition/words";

const foldLetter = (letter: string) => (letter === "’" ? "'" : (letter.normalize("NFD")[0] ?? letter));

/** In lower case and without accents, with every character still at its position. */
export const fold = (text: string): string => text.replace(/[À-ſ’]/g, foldLetter).toLowerCase();

const listed = (words: string) => words.trim().split(/\s+/);

/** Words that appear around any price and do not name a product. */
const GENERIC = new Set([
  ...fillerWords,
  ...listed(`precio precios costo costos coste tarifa tarifas importe monto valor total subtotal pvp cuesta cuestan costar
    costara costaria costarian costaba vale valen sale salen saldria saldra queda quedan quedaria seria serian sera seran
    era tiene tienen tenemos tengo cobra cobran cobramos cobro paga pagas pagar pagarias pago dejo ofrece ofrecemos vende
    vendemos lleva llevas llevate manejamos suma suman dan ronda rondan solo solamente apenas ahora hoy actualmente actual ahorita aproximadamente aprox
    desde hasta entre cada unidad unitario pieza nuestro nuestra nuestros nuestras estos estas disponible disponibles claro
    perfecto listo gracias bien bueno pues entonces tambien mas menos junto juntos juntas ambos ambas todo todos todas e u
    mientras cambio producto productos articulo articulos servicio servicios opcion opciones modelo version par lista
    nombre final neto bruto minimo maximo moneda pesos dolares euros soles usd mxn eur respectivamente aqui supuesto
    price prices priced pricing cost costs costing fee fees rate rates amount value charge charges charged pay paying runs
    run goes go sells sell retails retail listed comes come set back get offer will ll d re ve only just now today currently
    current around approximately roughly starting starts between each per unit apiece available sure yes great thanks well
    also then both all together altogether plus while but whereas product products item items service services option
    options model pair list name net gross min max currency dollars respectively here course one ones yours x`),
]);

/** What businesses and replies call by several names, or in the other language. */
const SAME = `envio entrega flete despacho domicilio reparto enviamos enviar entregamos shipping delivery postage ship ships deliver
  devolucion devolver devoluciones return returns returning returned
  cambios cambiar modificar modificacion reprogramar reagendar exchange change changing reschedule rescheduling modify
  cancelacion cancelar cancela cancellation cancel cancelling canceling
  estacionamiento aparcamiento parqueo parqueadero cochera parking
  instalacion instalar instalamos montaje armado installation install setup assembly
  presupuesto cotizacion estimate quote
  valoracion evaluacion diagnostico assessment evaluation diagnosis
  consulta consultation
  prueba probar trial
  recogida recoger retiro retirar pickup
  maleta equipaje valija bag baggage luggage
  desayuno breakfast
  garantia warranty
  seguro insurance
  anticipo sena adelanto deposito deposit
  impuesto iva igv tax vat
  inscripcion matricula registro enrollment enrolment registration signup
  wifi internet
  nino infantil child children kid
  dama mujer senora women woman lady ladies
  caballero hombre men man
  mayoreo mayorista wholesale
  mensual mensualidad monthly
  anual anualidad annual yearly`;

/** Without its plural and gender. A short word keeps its vowel, or «mesa» would be «mes». */
const stem = (word: string) => word.replace(/(?<=...)s$/, "").replace(/(?<=...)e$|(?<=....)[ao]$/, "");

const stemsOf = (words: string) => listed(words).map(stem);
const synonyms = new Map(
  SAME.split("\n").flatMap((line) => stemsOf(line).map((each, _, all) => [each, all[0] ?? each] as const)),
);

/** Whether the term is in the list of synonyms. If so, a source that lacks it is not just using another word for it. */
export const hasSynonyms = (term: string): boolean => synonyms.has(term);

const charges = new Set(
  stemsOf(`envio instalacion garantia seguro anticipo impuesto cancelacion descuento discount cupon coupon ahorro ahorras
    save saving saldo balance diferencia difference recargo surcharge extra adicional additional faltan multa penalizacion
    penalty miss`),
);

/** Money that goes with a product and is not its price. */
export const isCharge = (term: string): boolean => charges.has(term);

const UNITS = "mm cm m kg g gr l lt ml oz lb gb tb mb w v k inch pulgadas pack min minutos minutes";
const units = new Set(stemsOf(UNITS));
const minor = new Set(
  stemsOf(`${UNITS} sesion session hora dia noche semana mes meses ano persona hour day night week month year person lunes martes miercoles
    jueves viernes sabado domingo monday tuesday wednesday thursday friday saturday sunday true false`),
);

const variants = new Set(
  stemsOf(`chica chico pequena mediana grande familiar individual sencilla doble small medium large regular single double nino
    adulto adult dama caballero mensual anual mayoreo menudeo`),
);

/** A size or an audience, which a list may give without repeating the name: «Pizza chica $90, grande $140». */
export const isVariant = (term: string): boolean => variants.has(term);

export const isNumeral = (term: string): boolean => term.charCodeAt(0) <= 57;
export const isUnit = (term = ""): boolean => units.has(term);

/** A term such as a number or a letter, which can tell two things apart but does not name one alone. */
export const isMinor = (term: string): boolean => isNumeral(term) || term.length === 1 || minor.has(term);

/** A product's code, such as `P-123`, is one word, and `5mm` is two. */
const WORD = /[a-z]{1,4}-\d[a-z\d]*|[a-z][a-z\d]*|\d+(?:[.,/]\d+)*|[\u0370-\u1fff\u3040-\ud7ff]+/g;

export const wordsIn = (folded: string): string[] => folded.match(WORD) ?? [];

export const isCode = (term: string): boolean => /^(?!x\d)[a-z]+\d/.test(term);

/** Undefined for a word that names nothing. */
export function termOf(word: string): string | undefined {
  if (GENERIC.has(word)) return undefined;
  if (/\d/.test(word)) return word.replace("-", "").replace(",", ".");
  const stemmed = stem(word);
  return synonyms.get(stemmed) ?? stemmed;
}

const MAX_TERMS = 40;

export function termsOf(text: string): string[] {
  const terms = new Set<string>();
  for (const word of wordsIn(fold(text.slice(0, 600)))) {
    const term = termOf(word);
    if (term && terms.size < MAX_TERMS) terms.add(term);
  }
  return [...terms];
}

export const namesSomething = (text: string): boolean => !termsOf(text).every(isMinor);
