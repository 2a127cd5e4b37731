import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Secrets",
    description:
      "Passwords and tokens that tools need. They are stored encrypted, go only to the addresses you list, and are never shown again.",
    add: "Add secret",
    change: (name: string) => `Change ${name}`,
    changeHint: "To change the addresses, enter the value again too.",
    save: "Save secret",
    name: "Name",
    nameHint: "Letters, digits and underscores.",
    value: "Value",
    origins: "May be sent to",
    originsHint: "One address per line. A tool that calls any other cannot use this secret.",
    example: "https://api.example.com",
    actions: "Actions",
    delete: "Delete",
    usedBy: "Used by",
    live: (agent: string) => `${agent} (live)`,
    draft: (agent: string) => `${agent} (draft)`,
    inUse: (agents: string) =>
      `Tools of these agents use it and will stop working at once: ${agents}. This cannot be undone.`,
    unused: "No agent uses it. This cannot be undone.",
    empty: "No secrets yet",
    emptyHint:
      "For example, save your booking system's token as BOOKINGS_TOKEN, then write {{secrets.BOOKINGS_TOKEN}} in a tool's header.",
  },
  es: {
    title: "Secretos",
    description:
      "Contraseñas y tokens que necesitan las herramientas. Se guardan cifrados, solo viajan a las direcciones que indiques y no se vuelven a mostrar.",
    add: "Agregar secreto",
    change: (name) => `Cambiar ${name}`,
    changeHint: "Para cambiar las direcciones, escribe también el valor otra vez.",
    save: "Guardar secreto",
    name: "Nombre",
    nameHint: "Letras, números y guiones bajos.",
    value: "Valor",
    origins: "Se puede enviar a",
    originsHint: "Una dirección por línea. Una herramienta que llame a otra no podrá usar este secreto.",
    example: "https://api.ejemplo.com",
    actions: "Acciones",
    delete: "Eliminar",
    usedBy: "Lo usan",
    live: (agent) => `${agent} (publicado)`,
    draft: (agent) => `${agent} (borrador)`,
    inUse: (agents) =>
      `Lo usan herramientas de estos agentes, que dejarán de funcionar de inmediato: ${agents}. No se puede deshacer.`,
    unused: "Ningún agente lo usa. No se puede deshacer.",
    empty: "Aún no hay secretos",
    emptyHint:
      "Por ejemplo, guarda el token de tu sistema de citas como TOKEN_CITAS y escribe {{secrets.TOKEN_CITAS}} en un encabezado de la herramienta.",
  },
});
