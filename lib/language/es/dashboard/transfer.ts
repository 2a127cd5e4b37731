import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const transfer: Translation<typeof source.transfer> = {
  export: {
    action: "Exportar",
    title: "Exportar el agente",
    description:
      "Un archivo con el borrador, sus documentos y sus casos de prueba, para guardarlo o importarlo en otro lugar. Los secretos, las conversaciones y las versiones anteriores se quedan aquí.",
    submit: "Descargar",
  },
  import: {
    action: "Importar",
    title: "Importar un agente",
    description: "Se crea un agente nuevo, con sus documentos y casos de prueba. Nadie lo ve hasta que lo publiques.",
    file: "Archivo exportado",
    hint: "Los secretos no viajan en el archivo. Al publicar te decimos cuáles agregar.",
    tooLarge: "El archivo supera el límite de {megabytes} MB.",
    submit: "Importar agente",
    done: "Se importó como un agente nuevo, aún sin publicar.",
  },
  duplicate: {
    action: "Duplicar",
    title: "Duplicar el agente",
    description: "La copia lleva el borrador, sus documentos y sus casos de prueba, y empieza sin publicar.",
    name: "Nombre de la copia",
    copyOf: "{name} (copia)",
    done: "Copia creada, aún sin publicar.",
  },
};
