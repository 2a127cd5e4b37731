import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const whatsapp: Translation<typeof source.whatsapp> = {
  fields: {
    id: "Copia el identificador del número desde la página de configuración de la API en Meta. No es el teléfono.",
    token: "Un token de acceso no lleva espacios ni tildes. Cópialo de nuevo desde Meta.",
  },
  errors: {
    verifyToken: "El token de verificación no es el de este canal.",
    signature: "Llegó un webhook sin una firma válida. Revisa que la clave secreta sea la de la app de Meta.",
    token: "Meta rechazó el token de acceso. Puede haber vencido: ingresa el permanente de un usuario del sistema.",
    windowClosed:
      "El cliente no escribió en las últimas 24 horas, así que WhatsApp solo acepta una plantilla aprobada.",
    unreachable: "WhatsApp no pudo llegar a este cliente. Puede que no lo tenga o que deba actualizarlo.",
    notAllowed: "El número de prueba de Meta solo escribe a los teléfonos de su lista de destinatarios. Agrega este.",
    payment: "La cuenta de WhatsApp Business tiene un problema con su método de pago.",
    download: "No se pudo descargar el archivo del cliente (HTTP {status}). Pídele que lo envíe de nuevo.",
    other: "Meta respondió con el error {code}: {why}",
  },
  templates: {
    theTemplate: "la plantilla aprobada",
    notWhatsApp: "Esta conversación no está en un canal de WhatsApp conectado.",
    missing: "Completa este valor.",
    unknown: "La plantilla no tiene esa variable.",
    tooLong:
      "Con estos valores el {part, select, header {encabezado} other {mensaje}} supera los {max, number} caracteres de WhatsApp.",
  },
  shown: {
    reaction: "[Reaccionó con {emoji}]",
    edited: "[Editó un mensaje anterior]",
    audio: "[Audio, que no se puede reproducir aquí]",
    video: "[Video, que no se puede reproducir aquí]",
    sticker: "[Sticker]",
    other: "[Un tipo de mensaje que no se puede mostrar aquí]",
  },
  notes: {
    deleted: "El cliente eliminó un mensaje en WhatsApp. Aquí se sigue mostrando.",
    deletedByTeam: "Se eliminó un mensaje desde la app de WhatsApp del negocio. Aquí se sigue mostrando.",
    moved: "El cliente cambió su número de WhatsApp. Las respuestas van al nuevo.",
    newDevice: "WhatsApp avisa que la identidad de este cliente pudo cambiar, como al estrenar teléfono.",
  },
  toCustomer: {
    cannotListen: "Perdón, no puedo escuchar audios. ¿Me lo escribes?",
    cannotOpen: "Perdón, no puedo abrir ese tipo de mensaje. Puedo leer texto, fotos y PDF.",
    answerHere: "Elige una opción.",
    answerAbove: "Lee el mensaje de arriba y responde aquí.",
    seeOptions: "Ver opciones",
    moreOptions: "Más opciones",
    firstOptions: "Volver al inicio",
    range: "{from} a {to} de {count}",
    pickSeveral: "Elige de una en una y, al terminar, «{button}».",
    formLink: "Completa el formulario aquí:",
    skip: "Omitir",
    thisNumber: "Usar este número",
    noted: "Anotado:",
    attached: "Archivo adjunto",
    changeWhich: "¿Qué quieres cambiar?",
    notUnderstood: "Perdón, no entendí.",
    hints: {
      text: "Escribe tu respuesta.",
      textarea: "Escríbelo en un solo mensaje.",
      email: "Escribe un correo como nombre@ejemplo.com.",
      contact: "Escribe un teléfono completo o un correo como nombre@ejemplo.com.",
      number: "Escribe un número.",
      date: "Escribe el día, el mes y el año.",
      select: "Elige una opción.",
      file: "Envía una foto o un PDF.",
    },
  },
};
