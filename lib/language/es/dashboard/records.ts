import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const records: Translation<typeof source.records> = {
  title: "Solicitudes",
  description:
    "Los contactos, reservas y pedidos que dejaron tus clientes. Nada queda confirmado hasta que les respondas.",
  newCount: "Nuevas: {count}",
  emptyTitle: "Aún no hay solicitudes",
  empty: "Cuando un cliente deje su teléfono o pida mesa para el viernes, aparecerá aquí.",
  emptyHow:
    "Haz que tu agente tome contactos, reservas o pedidos, y publícalo. Lo que hagas en el chat de prueba no aparece.",
  toAgents: "Ir a Agentes",
  noMatch: "Ninguna solicitud coincide",
  search: "Nombre, teléfono, referencia…",
  all: "Todos",
  showAll: "Ver todas",
  oneConversation: "Solo las de una conversación.",
  export: "Descargar para Excel",
  statusOf: "Estado de {reference}",
  open: "Ver completa",
  conversation: "Ver la conversación",
  noConversation: "Su conversación ya se borró.",
  reveal: "Mostrar datos sensibles",
  delete: "Eliminar",
  deleteTitle: "¿Eliminar esta solicitud?",
  deleteHint: "No se puede deshacer. Su conversación se conserva. Si solo quieres apartarla, márcala como descartada.",
  stored: "Solicitud anotada",
  tried: "Así la vería tu equipo",
  onlyATest: "Es una prueba: no aparece en Solicitudes ni se avisa a nadie.",
  tool: {
    add: "Tomar solicitudes",
    kind: "Guarda una solicitud para el equipo",
    explanation:
      "No necesita otro sistema: lo que indique el cliente se guarda en Solicitudes y tu equipo recibe un aviso. El agente puede decir que pasó la solicitud, pero no que está confirmada.",
    labelHint: "La ven los clientes y tu equipo.",
    labelExample: "Solicitud de cita",
    descriptionExample: "Toma los datos de un cliente que quiere una cita.",
    unguarded:
      "El agente puede guardar una solicitud sin mostrársela al cliente. Para que la complete o la revise, agrega esta herramienta a una instrucción con formulario o confirmación. Sin un modelo, hace falta el formulario.",
    doneMessageExample: {
      text: "Recibimos tu solicitud y te llamaremos. Referencia: {variable}",
      field: "reference",
    },
  },
  fields: {
    title: "Campos",
    intro: "Lo que se le pide al cliente. Cada uno es una columna en Solicitudes.",
    add: "Agregar campo",
    removed: "Campo quitado",
    labelHint: "Lo ven los clientes y tu equipo.",
    labelExample: "Teléfono",
    name: "Identificador",
    nameHint: "Así lo llama el agente.",
    taken: "Otro campo ya tiene ese nombre.",
  },
  trial: {
    intro: "Mira cómo quedaría una solicitud con estos valores. No se guarda nada.",
  },
};
