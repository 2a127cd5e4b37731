import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    export: {
      action: "Export",
      title: "Export the agent",
      description:
        "One file with the draft, its documents and its test cases, to keep or to import elsewhere. Secrets, conversations and earlier versions stay here.",
      submit: "Download",
    },
    import: {
      action: "Import",
      title: "Import an agent",
      description: "It becomes a new agent, with its documents and test cases. Nobody sees it until you publish.",
      file: "Exported file",
      hint: "Secrets do not travel in the file. When you publish, you are told which ones to add.",
      tooLarge: (megabytes: number) => `The file is larger than the limit of ${megabytes} MB.`,
      submit: "Import agent",
      done: "Imported as a new agent, not yet published.",
    },
    duplicate: {
      action: "Duplicate",
      title: "Duplicate the agent",
      description: "The copy gets the draft, its documents and its test cases, and starts unpublished.",
      name: "Name of the copy",
      copyOf: (name: string) => `${name} (copy)`,
      done: "Copy created, not yet published.",
    },
  },
  es: {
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
      tooLarge: (megabytes) => `El archivo supera el límite de ${megabytes} MB.`,
      submit: "Importar agente",
      done: "Se importó como un agente nuevo, aún sin publicar.",
    },
    duplicate: {
      action: "Duplicar",
      title: "Duplicar el agente",
      description: "La copia lleva el borrador, sus documentos y sus casos de prueba, y empieza sin publicar.",
      name: "Nombre de la copia",
      copyOf: (name) => `${name} (copia)`,
      done: "Copia creada, aún sin publicar.",
    },
  },
});
