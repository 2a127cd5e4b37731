import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Notifications",
    bell: (unread: number) => (unread ? `Notifications: ${unread} unread` : "Notifications"),
    unread: "Unread",
    markAll: "Mark all as read",
    open: "Open",
    choose: "Choose what you are told",
    empty: "Nothing yet. You will see here when a customer is waiting for the team.",
    mine: "Your notifications",
    mineHint: "These choices are yours alone, for this workspace.",
    when: "Tell me when",
    kinds: {
      handoff: "An agent hands a customer over to the team",
      assigned: "A colleague assigns me a conversation",
      message: "A customer writes in a conversation of mine",
    },
    channels: { dashboard: "Here", email: "By email" },
    noEmail: "This server does not send email. Whoever runs it can turn that on by setting SMTP_URL.",
    language: "Language of the emails",
    agentLanguage: "The agent's language",
    browser: {
      title: "In this browser",
      description: "Get an alert on your desktop while Cauce is open in a tab, even if you are in another window.",
      enable: "Turn on desktop alerts",
      granted: "Desktop alerts are on. To turn them off, use the icon beside the address bar.",
      denied: "This browser blocks Cauce's alerts. Allow notifications from the icon beside the address bar.",
      unsupported: "Desktop alerts need a computer's browser and an address that starts with https://.",
    },
  },
  es: {
    title: "Notificaciones",
    bell: (unread) => (unread ? `Notificaciones: ${unread} sin leer` : "Notificaciones"),
    unread: "Sin leer",
    markAll: "Marcar como leídas",
    open: "Abrir",
    choose: "Elige qué avisos recibes",
    empty: "Aún no hay nada. Aquí verás cuando un cliente espere al equipo.",
    mine: "Tus notificaciones",
    mineHint: "Estas opciones son solo tuyas, para este espacio de trabajo.",
    when: "Avísame cuando",
    kinds: {
      handoff: "Un agente deriva un cliente al equipo",
      assigned: "Alguien me asigna una conversación",
      message: "Un cliente escribe en una conversación mía",
    },
    channels: { dashboard: "Aquí", email: "Por correo" },
    noEmail: "Este servidor no envía correos. Quien lo administra puede activarlos configurando SMTP_URL.",
    language: "Idioma de los correos",
    agentLanguage: "El idioma del agente",
    browser: {
      title: "En este navegador",
      description:
        "Recibe un aviso en el escritorio mientras Cauce siga abierto en una pestaña, aunque estés en otra ventana.",
      enable: "Activar avisos de escritorio",
      granted:
        "Los avisos de escritorio están activados. Para quitarlos, usa el icono junto a la barra de direcciones.",
      denied:
        "Este navegador bloquea los avisos de Cauce. Permite las notificaciones desde el icono junto a la barra de direcciones.",
      unsupported:
        "Los avisos de escritorio necesitan el navegador de una computadora y una dirección que empiece por https://.",
    },
  },
});
