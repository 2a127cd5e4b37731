import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsPlan: Translation<typeof source.settingsPlan> = {
  title: "Plano",
  description: "O operador do servidor define o plano. Não há cobrança.",
  current: "Plano atual",
  perAgent: "Instruções por agente",
  unlimited: "Sem limite",
  cardTypes: "Tipos de cartão",
  cards: {
    consent: "Consentimento",
    confirm: "Confirmação",
    select: "Seleção",
    form: "Formulário",
  },
  usage: "Uso",
  agent: "Agente",
  instructions: "Instruções",
  outOf: "{count} de {limit}",
  over: "Alguns agentes excedem este plano",
  overHint:
    "Nada foi excluído, e as versões publicadas continuam atendendo. Eles só podem ser publicados de novo quando couberem no plano.",
  noAgents: "Quando você criar um agente, as instruções dele serão contadas aqui.",
};
