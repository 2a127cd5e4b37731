import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const teams: Translation<typeof source.teams> = {
  picker: {
    label: "Equipo",
    none: "Ningún equipo en particular",
    usual: "El habitual",
    any: "Cualquiera",
    missing: "{name} (no existe)",
    create: "Crea equipos en Ajustes",
  },
  firstReply: "Minutos para la primera respuesta",
  agent: {
    title: "Quién responde y en cuánto tiempo",
    description: "Qué equipo recibe las derivaciones de este agente y cuánto debería esperar un cliente como máximo.",
    team: "Equipo habitual",
    teamHint: "Recibe las derivaciones en las que ningún motivo, paso o ruta indica otro.",
    firstReplyHint:
      "Solo cuenta el horario de atención. Pasado ese tiempo, la conversación se marca como atrasada y se avisa a su equipo. Si el equipo tiene su propio plazo, vale ese.",
  },
  settings: {
    title: "Equipos",
    description:
      "Envía cada derivación a quienes pueden resolverla. Los motivos, los pasos y las rutas de un agente eligen su equipo.",
    empty: "Aún no hay equipos",
    emptyHint:
      "Por ejemplo: Facturación recibe los reembolsos y Ventas, los presupuestos. Mientras tanto, se avisa de todo a todos.",
    add: "Agregar un equipo",
    edit: "Editar",
    editTitle: "Editar el equipo",
    save: "Guardar",
    name: "Nombre",
    nameExample: "Facturación",
    renameHint:
      "Los agentes que usan el nombre anterior siguen llegando a este equipo, hasta que otro tome ese nombre.",
    members: "Miembros",
    nobody: "Sin miembros",
    roundRobin: "Asignar las conversaciones por turnos",
    roundRobinHint:
      "Cada conversación nueva va al siguiente miembro que no esté ausente, y solo se avisa a esa persona.",
    byTurn: "Por turnos",
    firstReplyHint: "Solo cuenta el horario de atención del agente. Déjalo vacío para usar el plazo del agente.",
    within: "Primera respuesta en {minutes, number} min",
    remove: "Eliminar",
    removeHint:
      "Sus conversaciones, y las derivaciones que aún lo nombren, pasan a quienes no están limitados a sus equipos. Un agente que lo nombra sigue funcionando, pero tendrás que elegir otro equipo para volver a publicarlo.",
  },
  member: {
    teams: "Equipos",
    teamsOf: "Equipos de {name}",
    noTeams: "Ninguno",
    limit: "Solo ve las conversaciones de sus equipos",
    limitHint: "En la bandeja, en las búsquedas, en las notificaciones y con sus claves de API.",
    limited: "Acceso limitado",
    seesNothing: "Sin ningún equipo, esta persona no verá ninguna conversación.",
    away: "Ausente",
    awayHint: "No recibe las conversaciones que se asignan por turnos.",
  },
  inbox: {
    available: "Disponible para conversaciones nuevas",
    overdue: "Atrasada",
    until: "Hasta el {time}",
  },
  snooze: {
    title: "Posponer",
    description: "Vuelve a esa hora o en cuanto el cliente escriba. Al cliente no se le dice nada.",
    presets: { hour: "Una hora", later: "Cuatro horas", tomorrow: "Hasta mañana", monday: "Hasta el lunes" },
    other: "Hasta otro momento",
    badTime: "Elige un momento futuro, de aquí a {days} días como máximo.",
    wake: "Dejar de posponer",
    done: "Pospuesta: {name}",
  },
  move: {
    title: "Pasar a un equipo o a un colega",
    description:
      "A un colega se le asigna y se le avisa. Para un equipo queda en espera, salvo que quien la tiene también sea parte de él.",
    none: "Sin equipo",
    members: "{count, plural, =0 {Sin miembros} one {1 miembro} other {{count} miembros}}",
    done: "Pasada: {name} → {to}",
  },
};
