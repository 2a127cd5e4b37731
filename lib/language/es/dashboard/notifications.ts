import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const notifications: Translation<typeof source.notifications> = {
  title: "Notificaciones",
  bell: "{unread, plural, =0 {Notificaciones} other {Notificaciones: {unread} sin leer}}",
  unread: "Sin leer",
  markAll: "Marcar como leídas",
  open: "Abrir",
  choose: "Elige qué avisos recibes",
  empty: "Aún no hay nada. Aquí verás cuando un cliente espere al equipo.",
  mine: "Tus notificaciones",
  mineHint: "Estas opciones son solo tuyas, para este espacio de trabajo.",
  when: "Avísame cuando",
  kinds: {
    handoff: "Un agente deriva un cliente al equipo o pide una aprobación",
    assigned: "Alguien me asigna una conversación",
    record: "Un agente guarda una solicitud: un contacto, una reserva o un pedido",
    overdue: "Se atrasa una primera respuesta de mis equipos",
    message: "En una conversación mía, el cliente escribe, rebota un correo o vuelve tras posponerla",
  },
  channels: {
    dashboard: "Aquí",
    email: "Por correo",
  },
  weeklyResults: "Enviarme los lunes los resultados de cada agente",
  noEmail: "Este servidor no envía correos. Quien lo administra puede activarlos configurando SMTP_URL.",
  language: "Idioma de los correos",
  agentLanguage: "El idioma del agente",
  browser: {
    title: "En este navegador",
    description:
      "Recibe un aviso en el escritorio mientras Cauce siga abierto en una pestaña, aunque estés en otra ventana.",
    enable: "Activar avisos de escritorio",
    granted: "Los avisos de escritorio están activados. Para quitarlos, usa el icono junto a la barra de direcciones.",
    denied:
      "Este navegador bloquea los avisos de Cauce. Permite las notificaciones desde el icono junto a la barra de direcciones.",
    unsupported:
      "Los avisos de escritorio necesitan el navegador de una computadora y una dirección que empiece por https://.",
  },
};
