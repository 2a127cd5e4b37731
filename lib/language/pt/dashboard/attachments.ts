import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const attachments: Translation<typeof source.attachments> = {
  attach: "Anexar uma imagem ou um PDF",
  uploading: "Enviando…",
  tooLarge: "O arquivo tem mais de 10 MB.",
  tooMany: "Uma resposta pode ter até {most} arquivos.",
  remove: "Remover {name}",
};
