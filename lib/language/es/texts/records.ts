import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const records: Translation<typeof source.records> = {
  noFields: "Añade al menos un campo que guardar.",
  notStored: "La base de datos no confirmó que la solicitud se guardara.",
};
