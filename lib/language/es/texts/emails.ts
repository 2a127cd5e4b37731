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
    choose: "Elige qué correos recibes:",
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
