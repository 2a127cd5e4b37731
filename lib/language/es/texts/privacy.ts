import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const privacy: Translation<typeof source.privacy> = {
  notItsName: "Ese no es el nombre del espacio de trabajo. Escríbelo igual para confirmar.",
  notADate: "Usa una fecha como 2030-01-31 o una hora como 2030-01-31T09:00:00Z.",
  backwards: "El final debe ser posterior al inicio.",
  oneWay: "Indica conversationId o userId, solo uno de los dos.",
  outOfRange: "Escribe un número entero de días, de 1 a {max}.",
};
