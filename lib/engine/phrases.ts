import type { Localized } from "@/lib/protocol/language";

const en = {
  handoffNotice: "I'm passing you to someone on the team. They'll reply right here.",
  apology: "Sorry, I ran into a problem and couldn't finish. I'm passing you to someone on the team.",
  unknownWrite: "I couldn't confirm whether that went through, so I'm passing you to someone on the team to check.",
  toolChanged: "This changed while you were answering, so I haven't done it.",
  yes: "Yes",
  no: "No",

  failure: "Failure",
  budget: "Daily budget spent",
  budgetSummary: "The agent has used its tokens for today.",
  emptyReply: "The model returned an empty reply.",
  tooManySteps: (steps: number) => `The model took ${steps} steps without finishing.`,
  cutOff: "The server stopped in the middle of the reply.",
  cardRejected: "Card rejected",
  cardRejectedSummary: (card: string) => `The customer rejected the card “${card}”.`,
  unknownOutcome: "Unconfirmed action",
  unknownOutcomeSummary: (tool: string) =>
    `“${tool}” was sent but its answer never arrived. Check whether it took effect: it will not be repeated.`,
  agentDecided: "The agent asked for help",
};

const es: typeof en = {
  handoffNotice: "Te paso con alguien del equipo. Te responderá por aquí mismo.",
  apology: "Perdón, tuve un problema y no pude terminar. Te paso con alguien del equipo.",
  unknownWrite: "No pude confirmar si eso se completó, así que te paso con alguien del equipo para que lo revise.",
  toolChanged: "Esto cambió mientras respondías, así que no lo hice.",
  yes: "Sí",
  no: "No",

  failure: "Fallo",
  budget: "Presupuesto diario agotado",
  budgetSummary: "El agente ya usó sus tokens de hoy.",
  emptyReply: "El modelo devolvió una respuesta vacía.",
  tooManySteps: (steps) => `El modelo dio ${steps} pasos sin terminar.`,
  cutOff: "El servidor se detuvo en mitad de la respuesta.",
  cardRejected: "Tarjeta rechazada",
  cardRejectedSummary: (card) => `El cliente rechazó la tarjeta «${card}».`,
  unknownOutcome: "Acción sin confirmar",
  unknownOutcomeSummary: (tool) =>
    `Se envió «${tool}», pero su respuesta no llegó. Comprueba si se realizó: no se repetirá.`,
  agentDecided: "El agente pidió ayuda",
};

/** What the runtime itself says: first to customers, then to the team. */
export const phrases: Localized<typeof en> = { en, es };
