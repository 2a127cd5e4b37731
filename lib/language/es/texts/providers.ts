import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const providers: Translation<typeof source.providers> = {
  addressChanged: "La dirección cambió, así que escribe la clave otra vez.",
  keyRequired: "Escribe tu clave de API de OpenAI.",
  nothingToTest: "No hay ningún proveedor que probar. Escribe antes sus datos.",
};
