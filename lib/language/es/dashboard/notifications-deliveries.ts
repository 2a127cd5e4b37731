import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const notificationsDeliveries: Translation<typeof source.notificationsDeliveries> = {
  title: {
    email: "Correos enviados",
    webhook: "Envíos",
  },
  description: "Los últimos 30 días del espacio de trabajo. Si uno falla, se reintenta durante un día más o menos.",
  empty: "Todavía no se ha enviado nada.",
  noneMatch: "Ninguno tiene este estado.",
  status: "Estado",
  all: "Todos",
  statuses: {
    pending: "Pendiente",
    sent: "Entregado",
    failed: "Falló",
  },
  attempts: "{count, plural, one {1 intento} other {{count} intentos}}",
  conversation: "Ver la conversación",
  retry: "Reintentar ahora",
  events: {
    handoff: "Derivación",
    assigned: "Asignación",
    bounce: "Correo que no llegó",
    approval: "Aprobación pendiente",
    message: "Mensaje de un cliente",
    reply: "Respuesta a un cliente",
    "conversation.handed_off": "Derivada al equipo",
    "conversation.assigned": "Asignada a alguien",
    "conversation.moved": "Pasada a otro equipo",
    "conversation.overdue": "Atrasada en la primera respuesta",
    overdue: "Primera respuesta atrasada",
    woken: "Fin de una posposición",
    "conversation.resolved": "Resuelta",
    "conversation.rated": "Valorada por el cliente",
    "approval.requested": "Aprobación solicitada",
    "approval.decided": "Aprobación decidida o caducada",
    source: "Actualización de un sitio",
    record: "Solicitud nueva",
    "record.created": "Solicitud guardada",
    "webhook.test": "Prueba",
  },
};
