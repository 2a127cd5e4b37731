import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const validation: Translation<typeof source.validation> = {
  required: "Este valor é obrigatório.",
  kinds: {
    string: "um texto",
    number: "um número",
    int: "um número inteiro",
    boolean: "true ou false",
    array: "uma lista",
    object: "um objeto",
  },
  wrongKind: "Deve ser {kinds}.",
  tooLong: "Use no máximo {limit, number} caracteres.",
  tooShort: "Use pelo menos {limit, number} caracteres.",
  tooMany: "A lista aceita no máximo {limit, number}.",
  tooFew: "A lista precisa de pelo menos {limit, number}.",
  atMost: "Deve ser {limit, number} ou menos.",
  lessThan: "Deve ser menor que {limit, number}.",
  atLeast: "Deve ser {limit, number} ou mais.",
  moreThan: "Deve ser maior que {limit, number}.",
  oneOf: "Use um destes valores: {list}.",
  pattern: "Deve seguir o padrão {pattern}.",
  unknownFields: "Campo desconhecido: {keys}.",
};
