import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const notifications: Translation<typeof source.notifications> = {
  email: {
    noServer: "Este servidor no tiene configurado SMTP_URL.",
    notMember: "Esta persona ya no es miembro del espacio de trabajo.",
    refused: "El servidor de correo no lo aceptó: {said}",
  },
  webhook: {
    gone: "La dirección respondió 410 (ya no existe), así que el webhook se desactivó. Revisa su dirección y actívalo de nuevo.",
    answered: "La dirección respondió {status}.",
    redirects: "La dirección redirige ({status}). Usa la dirección a la que lleva.",
    timedOut: "La dirección no respondió en {seconds} segundos.",
    unreachable: "No se pudo conectar con la dirección ({code}).",
    off: "El webhook está desactivado.",
    noEvents: "Elige al menos un evento.",
    tooMany: "Un espacio de trabajo puede tener {max} webhooks. Elimina uno antes.",
  },
  alreadyDelivered: "Este envío ya se entregó.",
  theDelivery: "el envío",
  theWebhook: "el webhook",
  headlines: {
    overdue: {
      named: "La primera respuesta a {who} está atrasada",
      unnamed: "La primera respuesta a un cliente está atrasada",
    },
    woken: {
      named: "Volvió la conversación pospuesta con {who}",
      unnamed: "Volvió una conversación pospuesta",
    },
    handoff: {
      named: "{who} espera al equipo",
      unnamed: "Un cliente espera al equipo",
    },
    assigned: {
      named: "{who} te asignó una conversación",
      unnamed: "Alguien te asignó una conversación",
    },
    message: {
      named: "{who} te escribió",
      unnamed: "Un cliente te escribió",
    },
    approval: {
      named: "Una solicitud de {who} necesita aprobación",
      unnamed: "Una solicitud de un cliente necesita aprobación",
    },
    record: {
      named: "{who} dejó una solicitud",
      unnamed: "Un cliente dejó una solicitud",
    },
    bounce: {
      named: "No llegó la respuesta enviada por correo a {who}",
      unnamed: "No llegó la respuesta enviada por correo a un cliente",
    },
  },
};
