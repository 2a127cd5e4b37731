import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const procedures: Translation<typeof source.procedures> = {
  title: "Procedimientos",
  intro:
    "Cómo hacer una tarea de principio a fin. El agente lee un procedimiento solo cuando un cliente pide esa tarea.",
  emptyTitle: "Aún no hay procedimientos",
  pickTitle: "Elige un procedimiento de la lista",
  empty: "Escribe uno para cada tarea en la que importen el orden o las palabras. Por ejemplo, cancelar un pedido:",
  example: [
    "Pedir el correo del cliente y buscarlo.",
    "Dejar que elija uno de sus pedidos.",
    "Si ya se envió, derivar. Si no, confirmar y cancelarlo.",
  ],
  add: "Nuevo procedimiento",
  create: "Crear",
  back: "Todos los procedimientos",
  search: "Buscar procedimientos",
  noMatches: "Ningún procedimiento coincide.",
  full: "Un agente puede tener hasta {most} procedimientos. Elimina uno para agregar o restaurar otro.",
  untitled: "Sin nombre",
  name: "Nombre",
  nameExample: "Cancelar un pedido",
  type: "Tipo",
  typeHint: "El tipo no se puede cambiar después.",
  types: {
    structured: {
      label: "Estructurado",
      description:
        "Pasos que siempre siguen tu orden, con tus palabras exactas. Para pagos, reservas y verificación de identidad.",
    },
    free: {
      label: "Libre",
      description: "Un texto que el modelo adapta a cada conversación. Para asesorar y resolver problemas.",
    },
  },
  trigger: "Cuándo se usa",
  triggerExample: "Quiero cancelar mi pedido",
  triggerHint: "Escríbelo como lo diría un cliente.",
  subHint:
    "Escríbelo como lo diría un cliente. Mientras esté vacío, este es un subprocedimiento y solo otro procedimiento puede iniciarlo.",
  examples: "Otras formas de decirlo",
  examplesExample: "Lo compré por error",
  usedBy: "Lo usan:",
  sub: "Subprocedimiento",
  needsModel: "Necesita un modelo",
  running: "En el chat de prueba",
  tokens: "{count} tokens",
  mode: "Cuándo lo lee el agente",
  modes: {
    on_demand: "Solo cuando hace falta",
    always: "En cada mensaje",
  },
  modeHints: {
    on_demand: "Las demás conversaciones no pagan por este texto.",
    always: "El texto completo va con cada mensaje y pagas sus tokens cada vez.",
  },
  delete: "Eliminar",
  deleted: "Se eliminó: {name}",
  deletedList: "Eliminados ({count})",
  deletedOn: "Eliminado el {date}",
  deletedHint: "Cuando publiques, el agente dejará de usarlo. Restáuralo para editarlo.",
  restore: "Restaurar",
  erase: "Eliminar definitivamente",
  eraseTitle: "¿Eliminar «{name}» definitivamente?",
  eraseHint:
    "Libera su espacio en el borrador y no se puede deshacer. Si algo aún lo menciona, tendrás que cambiarlo antes de publicar.",
};
