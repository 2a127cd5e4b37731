import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const cardAnswers: Translation<typeof source.cardAnswers> = {
  required: "Completa este campo.",
  text: "Escribe un texto de hasta 8000 caracteres.",
  email: "Escribe un correo como nombre@ejemplo.com.",
  contact: "Escribe un teléfono completo o un correo como nombre@ejemplo.com.",
  number: "Escribe un número.",
  date: "Elige una fecha válida (AAAA-MM-DD).",
  tooSmall: "Escribe un número igual o mayor que {min, number}.",
  past: "Ese día ya pasó. Elige hoy o un día posterior.",
  file: "Adjunta una imagen o un PDF.",
  option: "Elige una de las opciones mostradas.",
  options: "Elige una o más de las opciones mostradas.",
  fields: "Envía los campos del formulario como un objeto.",
  unknownField: "El formulario no tiene ese campo.",
  notAsked: "Con tus otras respuestas, esto no corresponde. Déjalo en blanco.",
  noValue: "Esta tarjeta no admite un valor.",
};
