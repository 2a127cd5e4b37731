import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    attach: "Attach an image or a PDF",
    uploading: "Uploading…",
    tooLarge: "The file is larger than 10 MB.",
    tooMany: (most: number) => `A reply can have up to ${most} files.`,
    remove: (name: string) => `Remove ${name}`,
  },
  es: {
    attach: "Adjuntar una imagen o un PDF",
    uploading: "Subiendo…",
    tooLarge: "El archivo pesa más de 10 MB.",
    tooMany: (most) => `Una respuesta puede llevar hasta ${most} archivos.`,
    remove: (name) => `Quitar ${name}`,
  },
});
