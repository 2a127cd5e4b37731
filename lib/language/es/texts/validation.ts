import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const validation: Translation<typeof source.validation> = {
  required: "Este valor es obligatorio.",
  kinds: {
    string: "un texto",
    number: "un número",
    int: "un número entero",
    boolean: "true o false",
    array: "una lista",
    object: "un objeto",
  },
  wrongKind: "Debe ser {kinds}.",
  tooLong: "Usa como máximo {limit, number} caracteres.",
  tooShort: "Usa al menos {limit, number} caracteres.",
  tooMany: "La lista admite como máximo {limit, number}.",
  tooFew: "La lista necesita al menos {limit, number}.",
  atMost: "Debe ser {limit, number} o menos.",
  lessThan: "Debe ser menor que {limit, number}.",
  atLeast: "Debe ser {limit, number} o más.",
  moreThan: "Debe ser mayor que {limit, number}.",
  oneOf: "Usa uno de estos valores: {list}.",
  pattern: "Debe seguir el patrón {pattern}.",
  unknownFields: "Campo desconocido: {keys}.",
};
