// A CSV does not say whether its first row is a header, so its words have to. They are in Spanish and English.
import { LRUCache } from "lru-cache";
import { fillerWords, plainText, wordsOf } from "@/lib/definition/words";

/**
 * Caches a test of a cell's text. Each cell is tested again for every neighbour, which is most of the work in a long
 * list.
 */
export function remembered<Answer extends string | boolean>(judge: (text: string) => Answer): (text: string) => Answer {
  const answers = new LRUCache<string, Answer>({ max: 2000, memoMethod: judge });
  return (text) => answers.memo(text);
}

const setOf = (words: string) => new Set(words.split(/\s+/));

const QUANTITIES = `cantidad unidad pieza peso talla tamano medida persona noche dia hora mes plazo edad tiraje volumen
  distancia monto kg km quantity qty unit piece weight size people guest night day hour month term age volume distance
  gramo kilo litro ml metro cm minuto sesion copia ejemplar licencia invitado pax pza pz
  gram pound lb oz liter litre meter metre mile minute session copy license seat pc`;
const PRICES = `precio costo coste importe tarifa cuota pvp total subtotal price cost rate fee amount msrp
  recargo suplemento comision mensualidad surcharge charge deposito anticipo deposit fare
  euro dolar dollar soles usd eur mxn cop ars clp pen gbp`;
const quantities = setOf(QUANTITIES);
const prices = setOf(PRICES);
const columnWords = setOf(`${QUANTITIES} ${PRICES}
  producto servicio articulo concepto nombre apellido descripcion detalle codigo clave referencia ref sku id numero num
  categoria tipo clase modelo marca color material presentacion plan paquete tratamiento estudio curso taller plato
  platillo bebida ingrediente alergeno habitacion cabana vehiculo caracteristica funcion opcion modalidad nivel actividad
  descuento oferta iva impuesto moneda valor pago metodo forma mayoreo menudeo stock existencia disponibilidad estado
  duracion tiempo fecha horario apertura cierre inicio fin vigencia temporada ano semana turno entrega envio devolucion
  garantia zona ciudad pais region provincia destino origen sucursal tienda sede direccion ubicacion telefono correo
  contacto web enlace pregunta respuesta tema titulo nota observacion comentario condicion requisito politica dato campo
  informacion contenido texto termino definicion problema solucion causa paso accion cargo puesto area departamento
  responsable encargado especialidad profesional medico proveedor empresa capacidad minimo maximo idioma incluye
  product service item name description detail code reference number category type class model brand colour package
  treatment course dish drink ingredient allergen room vehicle feature option level activity tier discount tax vat
  currency value payment method availability status duration length time date opening closing start end season year week
  delivery shipping return warranty zone city country state destination origin branch store address location phone email
  contact website link url question answer topic title subject note comment condition requirement policy field key label
  information info content text definition issue problem solution cause step action role position department manager
  specialty doctor supplier vendor company capacity minimum maximum min max language`);
const servings = setOf(`${QUANTITIES}
  chico chica pequeno pequena mediano mediana grande jumbo individual familiar sencillo sencilla doble triple medio media
  entero entera completo completa orden racion tapa porcion rebanada copa vaso cana pinta jarra botella docena caja
  small medium regular large single double half whole full slice glass pint pitcher bottle cup bowl dozen box`);
const titleWords = setOf(`lista listado tabla catalogo precio tarifa tarifario nuestro nuestra vigente
  list table catalog catalogue price pricing rate current`);

const isIn = (words: Set<string>) => (word: string) =>
  [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")].some((form) => words.has(form));

/** Without a unit in brackets or the words that only join others. `unitPrice` is two words. */
const keyWords = (text: string) =>
  wordsOf(text.replace(/\([^()]*\)/g, "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).filter(
    (word) => !fillerWords.has(word) || columnWords.has(word),
  );

function isMadeOf(words: Set<string>, text: string): boolean {
  const own = text.length < 60 ? keyWords(text) : [];
  return own.length > 0 && own.every(isIn(words));
}

/** «Días de entrega». */
export const isColumnName = remembered((text) => isMadeOf(columnWords, text));
/** «Precio socios». */
export const hasColumnWord = remembered((text) => keyWords(text).some(isIn(columnWords)));
export const namesQuantity = (text: string) => isMadeOf(quantities, text);
/** «Media ración» or «12 oz». */
export const namesServing = (text: string) => isMadeOf(servings, text.replace(/^[\d/.,]+/, ""));
export const namesPrice = (text: string) => isMadeOf(prices, text);
/** «Lista de precios», which tells no table from another. */
export const isGenericTitle = (text: string) => isMadeOf(titleWords, text);

const STANDS_FOR_VALUE = new RegExp(
  `^(?:si|no|yes|x|true|false|n/?[ad]|[^\\p{L}\\p{N}#%\\p{Sc}]+)$|\\b(?:${[
    "gratis|gratuit[oa]|sin (?:costo|coste|cargo)|cortesia|regalo|bonificad[oa]|consult(?:ar|e|anos)|preguntar|cotizar",
    "a (?:convenir|medida|voluntad)|(?:bajo|sobre|previo) (?:pedido|presupuesto)|por (?:definir|confirmar)|segun|variable",
    "agotad[oa]|cerrado|ilimitad[oa]s?|no (?:aplica|disponible)|proximamente|pendiente",
    "free|no (?:charge|cost)|complimentary|(?:on|upon) request|call(?: us)?$|ask|contact us|varies|market price|tb[acd]|poa",
    "sold out|closed|unlimited|coming soon",
  ].join("|")})\\b|^(?:no |not )?(?:incluid[oa]s?|included)\\b`,
  "u",
);

/** «Gratis», «Sí» or a tick: a value, though it has no figure. */
export const standsForValue = (text: string) => STANDS_FOR_VALUE.test(plainText(text));
