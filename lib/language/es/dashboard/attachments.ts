import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const attachments: Translation<typeof source.attachments> = {
  attach: "Adjuntar una imagen o un PDF",
  uploading: "Subiendo…",
  tooLarge: "El archivo pesa más de 10 MB.",
  tooMany: "Una respuesta puede llevar hasta {most} archivos.",
  remove: "Quitar {name}",
};
