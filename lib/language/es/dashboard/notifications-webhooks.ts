import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const notificationsWebhooks: Translation<typeof source.notificationsWebhooks> = {
  title: "Webhooks",
  description: "Avisa a otro sistema de lo que pasa en tus conversaciones, en el momento.",
  empty: "Todavía no hay webhooks",
  emptyHint: "Por ejemplo: abrir un ticket en tu mesa de ayuda cada vez que se deriva un cliente al equipo.",
  add: "Agregar un webhook",
  edit: "Editar",
  editTitle: "Editar el webhook",
  save: "Guardar",
  url: "Dirección",
  urlHint: "El otro sistema te da esta dirección.",
  events: "Enviar cuando una conversación es",
  enabled: "Enviar a {url}",
  secret: "Secreto de firma",
  secretHint: "Con él, el otro sistema puede comprobar que cada envío viene de Cauce (Standard Webhooks).",
  once: "Cópialo ahora: no se volverá a mostrar.",
  newSecret: "Cambiar el secreto",
  newSecretHint: "El secreto actual deja de servir de inmediato. Dale el nuevo al otro sistema.",
  test: "Enviar una prueba",
  tested: "La prueba llegó.",
  remove: "Eliminar",
  consequence: "No se enviará nada más a esta dirección y se borrarán sus envíos, incluidos los pendientes.",
};
