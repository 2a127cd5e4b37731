import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const inboxList: Translation<typeof source.inboxList> = {
  conversations: "Conversaciones",
  viewsLabel: "Vistas",
  views: {
    waiting: "En espera",
    approvals: "Por aprobar",
    mine: "Mías",
    human: "Con el equipo",
    agent: "Con el agente",
    resolved: "Resueltas",
    all: "Todas",
    overdue: "Atrasadas",
    snoozed: "Pospuestas",
  },
  empty: {
    overdue: [
      "No hay nada atrasado",
      "Si un agente o un equipo tiene un plazo para la primera respuesta, aquí aparecen las que lo superan.",
    ],
    snoozed: [
      "No hay nada pospuesto",
      "Pospón una conversación para apartarla hasta cierta hora o hasta que el cliente escriba.",
    ],
    approvals: [
      "No hay nada por aprobar",
      "Cuando una herramienta necesite tu aprobación, como un reembolso grande, su conversación aparecerá aquí.",
    ],
    waiting: [
      "Nadie está esperando",
      "Cuando un agente deriva a un cliente, aparece aquí. Primero, quien lleva más tiempo.",
    ],
    mine: ["No tienes nada asignado", "Responde una conversación o tómala, y pasa a ser tuya."],
    human: ["El equipo no tiene conversaciones abiertas", "Aquí aparecen las que alguien ha tomado."],
    agent: ["Ningún agente está conversando", "Aquí puedes seguir sus conversaciones en vivo e intervenir."],
    resolved: ["Aún no hay nada resuelto", "Si un cliente escribe en una conversación resuelta, responde el agente."],
    all: [
      "Aún no hay conversaciones",
      "Aparecen cuando un cliente escribe a un agente publicado. Los chats de prueba, no.",
    ],
  },
  noMatch: ["No hay resultados", "Prueba con menos palabras, otra vista o menos filtros."],
  search: "Buscar conversaciones",
  searchHint: "Texto, nombre, teléfono o correo",
  clear: "Quitar filtros",
  filters: "Filtros",
  filter: {
    channel: "Canal",
    agentId: "Agente",
    teamId: "Equipo",
    reason: "Motivo de derivación",
    tag: "Etiqueta",
    satisfaction: "Satisfacción",
    rating: "Voto a una respuesta",
    review: "Revisión del equipo",
  },
  any: "Cualquiera",
  noTeam: "Sin equipo",
  byCause: "Por origen",
  byName: "Por nombre",
  ratings: {
    up: "Útil",
    down: "Poco útil",
  },
  marks: {
    good: "Marcada como buena",
    bad: "Marcada como mala",
  },
  from: {
    user: "",
    assistant: "Agente: ",
    team: "Equipo: ",
    note: "Nota: ",
  },
  unread: "{count} sin leer",
  draft: "Borrador",
  awaitsApproval: "Por aprobar",
  bounced: "El correo rebotó",
  typing: "Escribiendo…",
};
