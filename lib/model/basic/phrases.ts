import type { Localized } from "@/lib/language/languages";

const bullets = (names: string[]) => names.map((name) => `- ${name}`).join("\n");

const en = {
  person: "Talk to a person",
  which: "Which of these do you need?",
  offer: (names: string[]) => `I can help you with:\n\n${bullets(names)}\n\nWrite what you need.`,
  onlyPerson: "I can't answer that here. Write “talk to a person” and I'll pass you to the team.",
  cannotReview: "Connect a model to review replies.",
  noAnswer: "I don't have the answer to that.",
  cannot: "I can't do that here.",
  welcome: "You're welcome! Write to me if you need anything else.",
  done: (name: string) => `Done: ${name}.`,
  declined: "All right, I won't do it.",
  failed: "I couldn't complete that. You can try again, or write “talk to a person”.",
  no_options: "There are no options available right now. If you like, write “talk to a person”.",
  card_waiting: "Please answer what I asked above first.",
  dismissed: "I did nothing, because a card can only be answered with its buttons.",
  changed: "Ask me again and we'll start over.",
};

const es: typeof en = {
  person: "Hablar con una persona",
  which: "¿Cuál de estas opciones necesitas?",
  offer: (names) => `Puedo ayudarte con:\n\n${bullets(names)}\n\nEscribe lo que necesitas.`,
  onlyPerson: "No puedo responder eso por aquí. Escribe «hablar con una persona» y te paso con el equipo.",
  cannotReview: "Conecta un modelo para revisar las respuestas.",
  noAnswer: "No tengo la respuesta a eso.",
  cannot: "Eso no lo puedo hacer por aquí.",
  welcome: "¡De nada! Escríbeme si necesitas algo más.",
  done: (name) => `Listo: ${name}.`,
  declined: "De acuerdo, no lo hago.",
  failed: "No pude completarlo. Puedes intentarlo de nuevo o escribir «hablar con una persona».",
  no_options: "Ahora mismo no hay opciones disponibles. Si quieres, escribe «hablar con una persona».",
  card_waiting: "Primero responde lo que te pregunté arriba, por favor.",
  dismissed: "No hice nada, porque las tarjetas solo se responden con sus botones.",
  changed: "Pídemelo de nuevo y empezamos otra vez.",
};

export const basicPhrases: Localized<typeof en> = { en, es };

/** Understood in both languages, whatever the agent's own. */
export const askingForPerson: Localized<string[]> = {
  es: [
    "hablar con una persona",
    "hablar con alguien",
    "hablar con un humano",
    "hablar con un agente",
    "pásame con un asesor",
    "operador",
    "persona real",
    "humano",
  ],
  en: [
    "talk to a person",
    "speak to someone",
    "talk to a human",
    "speak with an agent",
    "real person",
    "human",
    "representative",
    "operator",
  ],
};
