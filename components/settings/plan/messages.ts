import { defineMessages } from "@/components/i18n/define-messages";

export const planLabel = (plan: string) => plan.charAt(0).toUpperCase() + plan.slice(1);

export const messages = defineMessages({
  en: {
    title: "Plan",
    description: "The server's operator sets the plan. There is no billing.",
    current: "Current plan",
    perAgent: "Instructions per agent",
    unlimited: "Unlimited",
    cardTypes: "Card types",
    cards: { consent: "Consent", confirm: "Confirmation", select: "Selection", form: "Form" },
    usage: "Usage",
    agent: "Agent",
    instructions: "Instructions",
    outOf: (count: number, limit: number) => `${count} of ${limit}`,
    over: "Some agents are over this plan",
    overHint:
      "Nothing was deleted, and published versions keep serving. They cannot be published again until they fit.",
    noAgents: "Once you create an agent, its instructions are counted here.",
  },
  es: {
    title: "Plan",
    description: "El operador del servidor asigna el plan. No hay cobros.",
    current: "Plan actual",
    perAgent: "Instrucciones por agente",
    unlimited: "Sin límite",
    cardTypes: "Tipos de tarjeta",
    cards: { consent: "Consentimiento", confirm: "Confirmación", select: "Selección", form: "Formulario" },
    usage: "Uso",
    agent: "Agente",
    instructions: "Instrucciones",
    outOf: (count, limit) => `${count} de ${limit}`,
    over: "Hay agentes que superan este plan",
    overHint:
      "No se borró nada y las versiones publicadas siguen atendiendo. No podrás volver a publicarlos hasta que se ajusten al plan.",
    noAgents: "Cuando crees un agente, aquí se contarán sus instrucciones.",
  },
});
