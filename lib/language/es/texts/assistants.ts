import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const assistants: Translation<typeof source.assistants> = {
  outdated: "No se cambió nada, porque una de estas partes se editó después.",
  needsModel: "El copiloto necesita un modelo. Conecta OpenAI o un servidor compatible en Ajustes, en Modelo.",
  saidNothing: "El modelo devolvió una respuesta vacía. Inténtalo de nuevo.",
  staysCritical: "Un caso crítico sigue siéndolo aquí. Un administrador puede cambiarlo en la pestaña Pruebas.",
  mustOccurOnce:
    "Aparece {found} veces en {part} y debe aparecer una. Cópialo tal cual, con suficiente texto alrededor.",
  theReply: "la respuesta",
  unknownField: "Campo desconocido. Aquí caben: {list}.",
  shortenedCopy: "Esta es una copia recortada y guardarla perdería el resto. Lee la parte entera o usa replace_text.",
  noNull: "No envíes null. Omite el campo para conservarlo o nómbralo en `unset` para quitarlo.",
  notAmong: "Aquí no existe «{given}». Usa uno de estos: {list}.",
  noneYet: "Aquí no existe «{given}». Todavía no hay ninguno.",
};
