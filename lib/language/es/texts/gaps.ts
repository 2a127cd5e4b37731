import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const gaps: Translation<typeof source.gaps> = {
  theGap: "la pregunta sin respuesta",
  empty: "Escribe algo aquí.",
  stillRemoved: "Donde dice {mark} se quitó un dato personal. Reescribe esa parte o bórrala.",
  versionNote: "Responde a «{question}»",
};
