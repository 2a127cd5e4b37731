import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsPlan: Translation<typeof source.settingsPlan> = {
  title: "Plan",
  description: "El operador del servidor asigna el plan. No hay cobros.",
  current: "Plan actual",
  perAgent: "Instrucciones por agente",
  unlimited: "Sin límite",
  cardTypes: "Tipos de tarjeta",
  cards: {
    consent: "Consentimiento",
    confirm: "Confirmación",
    select: "Selección",
    form: "Formulario",
  },
  usage: "Uso",
  agent: "Agente",
  instructions: "Instrucciones",
  outOf: "{count} de {limit}",
  over: "Hay agentes que superan este plan",
  overHint:
    "No se borró nada y las versiones publicadas siguen atendiendo. No podrás volver a publicarlos hasta que se ajusten al plan.",
  noAgents: "Cuando crees un agente, aquí se contarán sus instrucciones.",
};
