import type { Localized } from "@/lib/protocol/language";

const es = {
  ai: "Asistente de IA",
  aiNote: "Te responde una IA, que puede equivocarse.",
  you: "Tú",
  team: "Equipo",
  close: "Cerrar chat",
  newConversation: "Nueva conversación",
  history: "Conversaciones anteriores",
  noHistory: "Aún no tienes conversaciones.",
  log: "Mensajes del chat",
  composer: "Escribe tu mensaje",
  send: "Enviar mensaje",
  tooLong: "El mensaje es demasiado largo:",
  typing: "Escribiendo…",
  loading: "Cargando…",
  latest: "Ir al último mensaje",
  up: "Respuesta útil",
  down: "Respuesta poco útil",
  sources: "Fuentes",
  notSent: "No se envió",
  offline: "No hay conexión con el chat.",
  retry: "Reintentar",
  notice: {
    waiting: "Avisamos al equipo. Te responderá por aquí.",
    human: "Estás hablando con una persona del equipo.",
    resolved: "Conversación resuelta. Escribe si necesitas algo más.",
  },
  status: { agent: "Con el asistente", waiting: "Esperando al equipo", human: "Con el equipo", resolved: "Resuelta" },
  tool: { running: "En curso", success: "Listo", error: "Falló", unknown: "Sin confirmar" },
  agree: "Acepto",
  choose: "Elige una opción",
  incomplete: "Revisa este dato.",
  /** By kind: the two buttons, then what the card says once each was pressed. */
  card: {
    consent: ["Rechazar", "Aceptar", "Rechazado", "Aceptado"],
    confirm: ["No", "Sí", "No confirmado", "Confirmado"],
    select: ["Cancelar", "Confirmar selección", "Cancelado", "Seleccionado"],
    form: ["Cancelar", "Enviar", "Cancelado", "Enviado"],
  },
  dismissed: "Sin responder",
  expired: "Venció sin respuesta",
};

export type Labels = typeof es;

const en: Labels = {
  ai: "AI assistant",
  aiNote: "You are chatting with an AI, which can make mistakes.",
  you: "You",
  team: "Team",
  close: "Close chat",
  newConversation: "New conversation",
  history: "Past conversations",
  noHistory: "You have no conversations yet.",
  log: "Chat messages",
  composer: "Write your message",
  send: "Send message",
  tooLong: "The message is too long:",
  typing: "Typing…",
  loading: "Loading…",
  latest: "Go to the latest message",
  up: "Helpful reply",
  down: "Unhelpful reply",
  sources: "Sources",
  notSent: "Not sent",
  offline: "The chat can't connect.",
  retry: "Retry",
  notice: {
    waiting: "We've told the team. They will reply here.",
    human: "You are talking to a person on the team.",
    resolved: "Conversation resolved. Write if you need anything else.",
  },
  status: {
    agent: "With the assistant",
    waiting: "Waiting for the team",
    human: "With the team",
    resolved: "Resolved",
  },
  tool: { running: "In progress", success: "Done", error: "Failed", unknown: "Unconfirmed" },
  agree: "I agree",
  choose: "Choose an option",
  incomplete: "Check this value.",
  card: {
    consent: ["Reject", "Accept", "Rejected", "Accepted"],
    confirm: ["No", "Yes", "Not confirmed", "Confirmed"],
    select: ["Cancel", "Confirm selection", "Cancelled", "Selected"],
    form: ["Cancel", "Submit", "Cancelled", "Submitted"],
  },
  dismissed: "Not answered",
  expired: "Expired with no answer",
};

export const labels: Localized<Labels> = { es, en };

/** The server words its own refusals; only a failure to reach it needs ours. */
export const explain = (error: { status: number; message: string }, t: Labels) =>
  error.status ? error.message : t.offline;
