import type { Localized } from "@/lib/language/languages";

/** Why one operation cannot be a tool. The others of its document still can. */
export class Unusable extends Error {
  constructor(readonly localized: Localized) {
    super(localized.en);
  }
}

const unusable = (en: string, es: string) => new Unusable({ en, es });

export const reasons = {
  externalReference: (ref: string) =>
    unusable(
      `It refers to another file (${ref}). Export the document as a single file.`,
      `Hace referencia a otro archivo (${ref}). Exporta el documento como un solo archivo.`,
    ),
  brokenReference: (ref: string) =>
    unusable(`It refers to ${ref}, which is not defined.`, `Hace referencia a ${ref}, que no está definido.`),
  malformed: (where: string) =>
    unusable(`Its definition is not valid (${where}).`, `Su definición no es válida (${where}).`),
  tooLarge: () =>
    unusable("Its parameters are too large for a tool.", "Sus parámetros son demasiado grandes para una herramienta."),
  method: (method: string) =>
    unusable(`A tool cannot use the ${method} method.`, `Una herramienta no puede usar el método ${method}.`),
  bodyType: (types: string) =>
    unusable(
      `It sends ${types}, and a tool can only send JSON or a URL-encoded form.`,
      `Envía ${types}, y una herramienta solo puede enviar JSON o un formulario simple (URL-encoded).`,
    ),
  bodyOnGet: () =>
    unusable("It needs a body, which a GET cannot have.", "Necesita un cuerpo, y un GET no puede llevarlo."),
  parameterPlace: (name: string, place: string) =>
    unusable(
      `It needs "${name}" in the ${place}, where a tool cannot put it.`,
      `Necesita «${name}» en «${place}», donde una herramienta no puede ponerlo.`,
    ),
  listFormat: (name: string, format: string) =>
    unusable(
      `It needs the list "${name}" written as ${format}, which a tool cannot do there.`,
      `Necesita la lista «${name}» en formato ${format}, y una herramienta no puede escribirla así.`,
    ),
  noNamedArguments: () =>
    unusable("Its arguments are not a list of named values.", "Sus argumentos no son una lista de valores con nombre."),
};
