import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const instructions: Translation<typeof source.instructions> = {
  title: "Instrucciones",
  description: "Qué hace el agente y cuándo. Arrastra para fijar la prioridad: las de arriba pesan más.",
  add: "Nueva instrucción",
  untitled: "Instrucción sin nombre",
  planFull: "Tu plan permite {limit} instrucciones por agente. Elimina una para agregar otra.",
  seePlan: "Ver el plan",
  empty: {
    title: "Enséñale a tu agente su primera tarea",
    description:
      "Una instrucción dice cuándo se aplica y qué hacer. También puede poner una tarjeta antes de una herramienta.",
    when: "Cuando",
    does: "El agente",
    use: "Empezar con este ejemplo",
  },
  enabled: "Activa: {name}",
  active: "Activa",
  off: "Desactivada",
  delete: "Eliminar {name}",
  deleted: "Se eliminó «{name}».",
  unguarded: "Ahora el agente puede usar {tools} sin preguntarle al cliente.",
  unavailable: "El agente no puede usar {tools} mientras todas sus tarjetas estén desactivadas.",
  lastCard:
    "Esta es la única tarjeta activa de {tools}. Si desactivas la instrucción, el agente no podrá usar esa herramienta.",
  needsModel: "Necesita un modelo",
  needsModelWhy:
    "En modo básico esta instrucción no tiene efecto. Sin modelo, el agente solo actúa cuando el cliente pide algo y las tarjetas reúnen todo lo que necesita la herramienta.",
  back: "Todas las instrucciones",
  gone: "Esa instrucción ya no existe.",
  name: "Nombre",
  namePlaceholder: "Agendar una cita",
  when: "Cuándo se aplica",
  triggers: {
    ALWAYS: {
      label: "Siempre",
      description: "En cada respuesta. Para el tono y las reglas generales.",
    },
    CONVERSATION_START: {
      label: "Al empezar",
      description: "Solo en la primera respuesta. Para una bienvenida o un aviso.",
    },
    INTENT: {
      label: "Cuando lo piden",
      description: "Cuando el cliente pide lo que tú describas.",
    },
    FALLBACK: {
      label: "Si no sabe",
      description: "Cuando el agente no sabe qué hacer.",
    },
  },
  condition: "Condición",
  conditionPlaceholder: "El cliente quiere agendar una cita",
  examples: "Ejemplos",
  examplesHint: "Cómo lo dirían tus clientes. Unos cuantos distintos ayudan al agente a reconocerlo.",
  examplesPlaceholder: "¿Tienen algo el viernes?",
  content: "Qué debe hacer el agente",
  contentHint: "Escríbelo como se lo explicarías a alguien nuevo en el equipo.",
  tools: {
    title: "Herramientas",
    description: "Lo que el agente puede consultar o hacer para esta instrucción.",
    none: "Este agente aún no tiene herramientas.",
    create: "Crear una herramienta",
    writes: "Modifica datos",
    missing: "{id} (ya no existe)",
    search: "Buscar herramientas",
  },
  card: {
    title: "Tarjeta",
    description:
      "Las herramientas elegidas no se usan hasta que el cliente acepte esta tarjeta, diga lo que diga el modelo.",
    needsTool: "Elige una herramienta arriba y podrás ponerle una tarjeta delante.",
    remove: "Quitar tarjeta",
    removed: "Se quitó la tarjeta.",
    order: "Antes de {tool}, el cliente ve:",
  },
  prompt: {
    title: "Lo que lee el modelo",
    description:
      "El prompt de su primera respuesta, armado con este borrador. Las partes fijas van en inglés; el agente responde en su idioma.",
    tokens: "Unos {count} tokens",
  },
  quoted: "«{name}»",
};
