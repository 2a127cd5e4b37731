import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const chatLink: Translation<typeof source.chatLink> = {
  gone: "Este enlace ya no funciona",
  goneHint:
    "Caducó o está incompleto. Usa el enlace del correo más reciente, o abre el chat en el sitio donde escribiste.",
  unreachable: "No hay conexión con el chat. Revisa tu conexión.",
};
