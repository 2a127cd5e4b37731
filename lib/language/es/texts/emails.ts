import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const emails: Translation<typeof source.emails> = {
  reply: {
    subject: "Tienes una respuesta de {business}",
    team: "El equipo",
    agent: "Asistente de IA",
    file: "Adjunto en el chat: {name}",
    open: "Para responder, abre la conversación. Las respuestas a este correo no llegan a ella.",
    footer:
      "El enlace dura {days} días, y quien lo tenga puede leer esta conversación. Recibes este correo porque se dejó esta dirección en nuestro chat.",
  },
  member: {
    agent: "Agente",
    open: "Abre la conversación:",
    openRecord: "Abre la solicitud:",
    choose: "Elige qué correos recibes:",
  },
  weekly: {
    subject:
      "{agent} resolvió {resolved, number} de {count, plural, one {1 conversación} other {# conversaciones}} la semana pasada",
    heading: "La semana de {agent}, {dates}",
    line: "{figure}: {value} (semana anterior: {before})",
    figures: {
      conversations: "Conversaciones",
      resolved: "Resueltas por el agente",
      handedOff: "Derivadas al equipo",
      abandoned: "Abandonadas",
      open: "Aún abiertas",
      satisfaction: "Satisfacción",
      records: "Solicitudes recibidas",
      firstReply: "Primera respuesta del equipo",
      resolution: "Tiempo del equipo en resolver",
      cost: "Costo de la IA",
    },
    of: "{share} de {count, number}",
    noPrices: "Costo de la IA: indica en Ajustes los precios de tu proveedor para verlo.",
    awaitingTeam:
      "{count, plural, one {1 cliente no recibió respuesta del equipo} other {# clientes no recibieron respuesta del equipo}}.",
    gaps: "Lo que no supo responder:",
    gap: "{question} ({count, plural, one {1 vez} other {# veces}})",
    open: "Mira qué significa cada cifra, y sus conversaciones:",
  },
  passwordReset: {
    subject: "Restablece tu contraseña de Cauce",
    body: "Tienes una hora para elegir una contraseña nueva con este enlace:\n\n{url}\n\nSi no lo pediste, ignora este correo.\n",
  },
  invitation: {
    subject: "Únete a {workspace} en Cauce",
    body: "Te invitaron al espacio de trabajo «{workspace}». Tienes 7 días para unirte con este enlace:\n\n{url}\n",
  },
};
