import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const data: Translation<typeof source.data> = {
  conversations: "{count, plural, one {1 conversación} other {{count, number} conversaciones}}",
  export: {
    title: "Exportar",
    description:
      "Descarga tus conversaciones o el registro de lo que aceptaron los clientes. Las respuestas sensibles se ocultan.",
    kinds: {
      conversations: "Conversaciones",
      decisions: "Decisiones en tarjetas",
      records: "Solicitudes",
    },
    titles: {
      conversations: "Exportar conversaciones",
      decisions: "Exportar decisiones en tarjetas",
      records: "Exportar solicitudes",
    },
    hints: {
      conversations: "Todos los mensajes y notas de las conversaciones que empezaron en estas fechas.",
      decisions: "Qué decía cada tarjeta, qué respondió el cliente, cuándo y con qué versión del agente.",
      records: "Los contactos, reservas y pedidos que guardaron los agentes en estas fechas.",
    },
    agent: "Agente",
    allAgents: "Todos los agentes",
    from: "Desde",
    to: "Hasta",
    backwards: "Esta fecha es anterior a la primera.",
    format: "Formato",
    formats: {
      csv: "Hoja de cálculo (CSV)",
      json: "Para otros programas (JSON)",
    },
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
    whoSigned: "Cliente {id}.",
    whoVisitor: "Un visitante que no inició sesión. No se encuentra lo que haya escrito desde otro navegador.",
    joined:
      "{count, plural, one {Su contacto tiene otra identidad, que también se borra. Si es de otra persona, sepárala antes.} other {Su contacto tiene otras {count} identidades, que también se borran. Si alguna es de otra persona, sepárala antes.}}",
    what: "{count, plural, one {Esto borra para siempre 1 conversación, con sus mensajes, archivos, notas, decisiones en tarjetas, registro, notificaciones y correos sin enviar.} other {Esto borra para siempre {count, number} conversaciones, con sus mensajes, archivos, notas, decisiones en tarjetas, registro, notificaciones y correos sin enviar.}}",
    open: "{count, plural, one {Una sigue abierta con el equipo.} other {{count} siguen abiertas con el equipo.}}",
    cases:
      "{count, plural, one {También se borra un caso de prueba creado con sus datos.} other {También se borran {count} casos de prueba creados con sus datos.}}",
    records:
      "{count, plural, one {También se borra 1 solicitud que dejó.} other {También se borran {count} solicitudes que dejó.}}",
    elsewhere: "No se borra lo que ya salió por correo, por webhook o hacia tus herramientas.",
    agents: "Borrar de estos agentes",
    confirm: "Borrar para siempre",
    done: "{count, plural, one {Se borró 1 conversación.} other {Se borraron {count, number} conversaciones.}}",
  },
  retention: {
    title: "Cuánto tiempo se guardan las conversaciones",
    description:
      "Se cuenta desde su último mensaje o nota. Nunca se borra una que siga esperando al equipo. Las solicitudes se conservan hasta que las elimines.",
    automatic: "Borrar automáticamente las conversaciones antiguas",
    days: "Días que se guardan",
    save: "Guardar",
    saved: "Guardado.",
    confirmTitle:
      "{days, plural, one {Borrar las conversaciones después de 1 día} other {Borrar las conversaciones después de {days} días}}",
    none: "Hoy no se borrará ninguna conversación.",
    some: "{count, plural, one {En los próximos minutos se borrará para siempre 1 conversación.} other {En los próximos minutos se borrarán para siempre {count, number} conversaciones.}}",
    spared:
      "{count, plural, one {Se conserva lo que el equipo aún no ha respondido: 1 conversación.} other {Se conserva lo que el equipo aún no ha respondido: {count, number} conversaciones.}}",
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
    confirmTitle: "¿Eliminar {name}?",
    consequence:
      "Sus agentes dejan de responder de inmediato. Se eliminan para siempre sus documentos, conversaciones y archivos, y los secretos y claves de API del espacio. Exporta antes lo que debas conservar.",
    accounts: "Quien no tenga otro espacio de trabajo pierde su cuenta, salvo el operador del servidor.",
    typeName: "Escribe el nombre del espacio para confirmar",
    confirm: "Eliminar para siempre",
  },
};
