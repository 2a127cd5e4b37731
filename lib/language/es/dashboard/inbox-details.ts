import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const inboxDetails: Translation<typeof source.inboxDetails> = {
  verified: "Identidad verificada",
  unverified: "Sin verificar",
  unverifiedHint: "No inició sesión en tu sitio, así que lo que diga sobre quién es no está confirmado.",
  contactEmail: "Correo que dejó (sin verificar)",
  claims: {
    name: "Nombre",
    email: "Correo",
    id: "ID en tu sitio",
  },
  assignee: "Asignada a",
  nobody: "Nadie",
  tags: "Etiquetas",
  addTag: "Agregar una etiqueta",
  conversation: "Conversación",
  agent: "Agente",
  currentAgent: "Pasó a",
  started: "Inicio",
  satisfaction: "Satisfacción",
  satisfied: { up: "Le sirvió", down: "No le sirvió" },
  reason: "Motivo de derivación",
  replyDue: "Plazo de la primera respuesta",
  page: "Página",
  variables: "Variables",
  earlier: "Otras conversaciones",
  noEarlier: "Esta es la única.",
};
