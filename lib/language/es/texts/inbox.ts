import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const inbox: Translation<typeof source.inbox> = {
  takenFirst: "{name} tomó esta conversación antes, así que no se envió ni se cambió nada.",
  notResolved: {
    agentAnswering:
      "No se resolvió: el agente está respondiendo al cliente. Espera a que termine o toma antes la conversación.",
    unread: "No se resolvió: hay algo nuevo del cliente. Léelo primero.",
    unanswered:
      "No se resolvió: el cliente escribió tras la última respuesta del equipo. Respóndele, o envía `seen` para indicar que lo leíste.",
  },
  theTrace: "el registro de la respuesta",
  theReply: "la respuesta",
  savedReplies: {
    name: "Ponle un nombre.",
    nameTaken: "Otra respuesta guardada tiene este nombre.",
    tooMany: "Un espacio de trabajo puede tener {max} respuestas guardadas. Elimina alguna primero.",
  },
  theSavedReply: "la respuesta guardada",
  suggestionNeedsModel:
    "Las sugerencias necesitan un modelo y este espacio está en modo básico. Un administrador puede conectar uno en Ajustes.",
  emptySuggestion: "El modelo devolvió una sugerencia vacía. Inténtalo de nuevo.",
  tooManyTags: "Una conversación puede tener {max} etiquetas. Quita alguna primero.",
  nothingToUndo: "No hay nada tuyo que deshacer: la conversación ya cambió de estado.",
  notMember: "No es miembro de este espacio de trabajo.",
  visitorWord: "Visitante",
  idReused: "Ese id ya se envió con otro contenido. Dale a cada mensaje un id propio.",
};
