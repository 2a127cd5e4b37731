import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const conversations: Translation<typeof source.conversations> = {
  theCard: "la tarjeta",
  cardNotPending: "Esta tarjeta ya no espera respuesta.",
  files: {
    notUploaded: "Ese archivo ya no está disponible. Adjúntalo de nuevo.",
    tooMany: "Puedes enviar hasta {max} archivos en una conversación.",
    tooLarge: "El archivo pesa más de 10 MB.",
    wrongType: "Solo se pueden adjuntar imágenes (PNG, JPEG, GIF, WebP) y PDF.",
    badLink: "Este enlace caducó o no es válido. Abre el archivo desde la conversación.",
    tooManyWaiting: "Hay demasiados archivos sin enviar. Envíalos primero o inténtalo más tarde.",
    noMoreToday: "Hoy ya no se pueden adjuntar más archivos. Aún puedes escribir tu mensaje.",
  },
  theFile: "el archivo",
  messageOrAnswer: "Envía solo una de estas cosas: un message, un start, o un conversationId con un actionResponse.",
  cannotStart: "Esa opción no está disponible. Escribe lo que necesitas.",
  siteNotAllowed:
    "{origin} no está entre los sitios permitidos de este agente. Añádelo en la pestaña Widget y publica.",
  linkIsForOne: "Este enlace solo continúa su conversación. Para lo demás, usa el chat del sitio.",
  theTestConversation: "esa conversación de prueba",
  identityRefused:
    "Se rechazó la identidad ({why}). Debe ser un JWT HS256 con sub y exp, firmado con el secreto de identidad del agente.",
  badToken: "El token del cliente falta, caducó o no es válido. Pide uno a POST /api/v1/chat/visitors.",
  notAddress: "Escribe un correo como nombre@ejemplo.com.",
  sendsNoEmail: "Este servidor no envía correos.",
  emptyMessage: "Escribe algo primero.",
  theReply: "la respuesta",
  notAskedYet: "Todavía no se le ha preguntado al cliente por esta conversación.",
  idOfReply: "Ese id es de una respuesta. Dale a cada mensaje un id propio.",
  busy: "Espera la respuesta antes de escribir más.",
  notPublished: "No hay ningún agente publicado con este id.",
  theConversation: "la conversación",
};
