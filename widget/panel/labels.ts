import type { Localized } from "@/lib/protocol/language";
import { asChatError } from "../client/http";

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
  tryAgain: "No se pudo enviar. Inténtalo de nuevo.",
  offline: "No hay conexión con el chat.",
  signedOut: "Tu sesión caducó. Recarga la página o inicia sesión de nuevo.",
  retry: "Reintentar",
  attach: "Adjuntar una imagen o un PDF",
  remove: "Quitar",
  tooLarge: "El archivo pesa más de 10 MB.",
  tooManyFiles: "Adjunta hasta 5 archivos por mensaje.",
  askForPerson: "Hablar con una persona",
  away: "El equipo no está disponible ahora.",
  back: (time: string) => `Vuelve el ${time} (tu hora local).`,
  leaveEmail: "Deja tu correo y te enviamos la respuesta",
  willEmail: "Te enviaremos la respuesta a",
  save: "Guardar",
  change: "Cambiar",
  waitingElsewhere: "Sigues esperando al equipo en otra conversación.",
  repliedElsewhere: "Tienes una respuesta en otra conversación.",
  view: "Ver",
  unread: "sin leer",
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
  tryAgain: "That could not be sent. Try again.",
  offline: "The chat can't connect.",
  signedOut: "Your session has expired. Reload the page or sign in again.",
  retry: "Retry",
  attach: "Attach an image or a PDF",
  remove: "Remove",
  tooLarge: "The file is larger than 10 MB.",
  tooManyFiles: "Attach up to 5 files per message.",
  askForPerson: "Talk to a person",
  away: "The team is away right now.",
  back: (time) => `They are back on ${time} (your local time).`,
  leaveEmail: "Leave your email and we'll send you the reply",
  willEmail: "We'll send the reply to",
  save: "Save",
  change: "Change",
  waitingElsewhere: "You are still waiting for the team in another conversation.",
  repliedElsewhere: "You have a reply in another conversation.",
  view: "View",
  unread: "unread",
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

/** The server words its own refusals; only those that never reach it need ours. */
export function explain(thrown: unknown, t: Labels, unreached = t.offline): string {
  const { status, message, issues } = asChatError(thrown);
  // The server's 401 message is meant for the site's developer, who gets it in the `error` event.
  if (status === 401) return t.signedOut;
  if (status === 413) return t.tooLarge;
  return status ? (issues[0]?.message ?? message) : unreached;
}
