import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const gaps: Translation<typeof source.gaps> = {
  theGap: "a pergunta sem resposta",
  empty: "Escreva algo aqui.",
  stillRemoved: "Onde aparece {mark}, um dado pessoal foi removido. Reescreva essa parte ou apague-a.",
  versionNote: "Responde a “{question}”",
};
