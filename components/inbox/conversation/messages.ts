import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    back: "Back to the list",
    open: "Open",
    details: "Details",
    more: "More actions",
    take: "Take over",
    giveBack: "Give back to the agent",
    toQueue: "Move to waiting",
    resolve: "Resolve",
    reopen: "Reopen",
    finished: {
      resolved: (name: string) => `Resolved: ${name}`,
      agent: (name: string) => `Given back to the agent: ${name}`,
    },
  },
  es: {
    back: "Volver a la lista",
    open: "Abrir",
    details: "Detalles",
    more: "Más acciones",
    take: "Tomar",
    giveBack: "Devolver al agente",
    toQueue: "Poner en espera",
    resolve: "Resolver",
    reopen: "Reabrir",
    finished: { resolved: (name) => `Resuelta: ${name}`, agent: (name) => `Devuelta al agente: ${name}` },
  },
});
