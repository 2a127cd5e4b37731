import { defineMessages } from "@/components/i18n/define-messages";

const conversations = {
  en: (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "conversation" : "conversations"}`,
  es: (count: number) => `${count.toLocaleString("es")} ${count === 1 ? "conversación" : "conversaciones"}`,
};

export const messages = defineMessages({
  en: {
    conversations: conversations.en,
    export: {
      title: "Export",
      description:
        "Download your conversations, or the record of what customers accepted. Sensitive answers are hidden.",
      kinds: { conversations: "Conversations", decisions: "Card decisions" },
      titles: { conversations: "Export conversations", decisions: "Export card decisions" },
      hints: {
        conversations: "Every message and note of the conversations that began on these dates.",
        decisions: "What each card said, what the customer answered, when, and the agent's version.",
      },
      agent: "Agent",
      allAgents: "All agents",
      from: "From",
      to: "To",
      backwards: "This date is before the first.",
      format: "Format",
      formats: { csv: "Spreadsheet (CSV)", json: "For other programs (JSON)" },
      download: "Download",
      customer: "Export this customer's data",
      theirs: "Export their data",
      oneCustomer: "Only this customer's data is included.",
    },
    erase: {
      title: "Erase a customer's data",
      section: "Export or erase a customer's data",
      description:
        "When a customer asks for it. If you know only their name or email, or they were not signed in, find one of their conversations in the inbox and do it from there.",
      button: "Erase this customer's data",
      userId: "The customer's id on your site",
      find: "Erase their data",
      none: "No conversations were found for this customer.",
      whoSigned: (id: string) => `Customer ${id}.`,
      whoVisitor: "A visitor who was not signed in. What they wrote from another browser is not found.",
      what: (count: number) =>
        `This erases ${conversations.en(count)} for good, with their messages, files, notes, card decisions, log entries, notifications and emails not yet sent.`,
      open: (count: number) =>
        count === 1 ? "One is still open with the team." : `${count} are still open with the team.`,
      cases: (count: number) =>
        count === 1
          ? "A test case made from them is deleted too."
          : `${count} test cases made from them are deleted too.`,
      elsewhere: "What already went out by email, by webhook or to your tools is not erased.",
      agents: "Erase from these agents",
      confirm: "Erase for good",
      done: (count: number) => `Erased ${conversations.en(count)}.`,
    },
    retention: {
      title: "How long conversations are kept",
      description: "Counted from their last message or note. One that is still waiting for the team is never deleted.",
      automatic: "Delete old conversations automatically",
      days: "Days to keep them",
      save: "Save",
      saved: "Saved.",
      confirmTitle: (days: number) => `Delete conversations after ${days} ${days === 1 ? "day" : "days"}`,
      none: "No conversation will be deleted today.",
      some: (count: number) => `${conversations.en(count)} will be deleted for good in the next few minutes.`,
      spared: (count: number) => `Kept because the team has yet to answer: ${conversations.en(count)}.`,
      later:
        "From now on each one is deleted when it reaches that age, with its files, notes and card decisions. Export first what you must keep.",
      confirm: "Save and delete",
    },
    workspace: {
      title: "The whole workspace",
      description:
        "Download its agents, documents, conversations and files as one ZIP file, or delete it all. Only owners can.",
      export: "Export workspace",
      delete: "Delete workspace",
      confirmTitle: (name: string) => `Delete ${name}?`,
      consequence:
        "Its agents stop answering at once. Their documents, conversations and files, and the workspace's secrets and API keys, are deleted for good. Export first what you must keep.",
      accounts: "Members who have no other workspace lose their account, except the server's operator.",
      typeName: "Write the workspace's name to confirm",
      confirm: "Delete for good",
    },
  },
  es: {
    conversations: conversations.es,
    export: {
      title: "Exportar",
      description:
        "Descarga tus conversaciones o el registro de lo que aceptaron los clientes. Las respuestas sensibles se ocultan.",
      kinds: { conversations: "Conversaciones", decisions: "Decisiones en tarjetas" },
      titles: { conversations: "Exportar conversaciones", decisions: "Exportar decisiones en tarjetas" },
      hints: {
        conversations: "Todos los mensajes y notas de las conversaciones que empezaron en estas fechas.",
        decisions: "Qué decía cada tarjeta, qué respondió el cliente, cuándo y con qué versión del agente.",
      },
      agent: "Agente",
      allAgents: "Todos los agentes",
      from: "Desde",
      to: "Hasta",
      backwards: "Esta fecha es anterior a la primera.",
      format: "Formato",
      formats: { csv: "Hoja de cálculo (CSV)", json: "Para otros programas (JSON)" },
      download: "Descargar",
      customer: "Exportar los datos del cliente",
      theirs: "Exportar sus datos",
      oneCustomer: "Solo se incluyen los datos de este cliente.",
    },
    erase: {
      title: "Borrar los datos de un cliente",
      section: "Exportar o borrar los datos de un cliente",
      description:
        "Para cuando un cliente lo pide. Si solo sabes su nombre o su correo, o no inició sesión, busca una de sus conversaciones en la bandeja y hazlo desde allí.",
      button: "Borrar los datos de este cliente",
      userId: "El id del cliente en tu sitio",
      find: "Borrar sus datos",
      none: "No se encontraron conversaciones de este cliente.",
      whoSigned: (id) => `Cliente ${id}.`,
      whoVisitor: "Un visitante que no inició sesión. No se encuentra lo que haya escrito desde otro navegador.",
      what: (count) =>
        `Esto borra para siempre ${conversations.es(count)}, con sus mensajes, archivos, notas, decisiones en tarjetas, registro, notificaciones y correos sin enviar.`,
      open: (count) => (count === 1 ? "Una sigue abierta con el equipo." : `${count} siguen abiertas con el equipo.`),
      cases: (count) =>
        count === 1
          ? "También se borra un caso de prueba creado con sus datos."
          : `También se borran ${count} casos de prueba creados con sus datos.`,
      elsewhere: "No se borra lo que ya salió por correo, por webhook o hacia tus herramientas.",
      agents: "Borrar de estos agentes",
      confirm: "Borrar para siempre",
      done: (count) => `Se ${count === 1 ? "borró" : "borraron"} ${conversations.es(count)}.`,
    },
    retention: {
      title: "Cuánto tiempo se guardan las conversaciones",
      description: "Se cuenta desde su último mensaje o nota. Nunca se borra una que siga esperando al equipo.",
      automatic: "Borrar automáticamente las conversaciones antiguas",
      days: "Días que se guardan",
      save: "Guardar",
      saved: "Guardado.",
      confirmTitle: (days) => `Borrar las conversaciones después de ${days} ${days === 1 ? "día" : "días"}`,
      none: "Hoy no se borrará ninguna conversación.",
      some: (count) =>
        `En los próximos minutos se ${count === 1 ? "borrará" : "borrarán"} para siempre ${conversations.es(count)}.`,
      spared: (count) => `Se conserva lo que el equipo aún no ha respondido: ${conversations.es(count)}.`,
      later:
        "Desde ahora, cada una se borrará al cumplir ese plazo, con sus archivos, notas y decisiones en tarjetas. Exporta antes lo que debas conservar.",
      confirm: "Guardar y borrar",
    },
    workspace: {
      title: "Todo el espacio de trabajo",
      description:
        "Descarga sus agentes, documentos, conversaciones y archivos en un ZIP, o elimínalo todo. Solo pueden hacerlo los propietarios.",
      export: "Exportar el espacio",
      delete: "Eliminar el espacio",
      confirmTitle: (name) => `¿Eliminar ${name}?`,
      consequence:
        "Sus agentes dejan de responder de inmediato. Se eliminan para siempre sus documentos, conversaciones y archivos, y los secretos y claves de API del espacio. Exporta antes lo que debas conservar.",
      accounts: "Quien no tenga otro espacio de trabajo pierde su cuenta, salvo el operador del servidor.",
      typeName: "Escribe el nombre del espacio para confirmar",
      confirm: "Eliminar para siempre",
    },
  },
});
