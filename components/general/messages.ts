import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "Who the agent is",
    description: "Changes save to the draft as you make them. Customers see them once you publish.",
    name: "Name",
    language: "Language",
    languageHint: "For the chat's buttons and fixed messages.",
    timeZone: "Time zone",
    timeZoneHint: "Decides what “today” and “at 10” mean.",
    country: "Country",
    countryHint: (sample: string) =>
      `Decides how amounts are written, and how customers' numbers and dates are read: ${sample}`,
    noCountry: "Not set",
    prompt: "Role and tone",
    promptHint: "Describe your business and how the agent should speak. Specific cases go under Instructions.",
    promptExample: "You are the assistant of Aurora Dental Clinic. Answer warmly and briefly.",
    spending: "Spending",
    spendingDescription: "A cap on what this agent can use of your model each day.",
    budget: "Daily token budget",
    budgetHint: (standard: string) =>
      `Tokens are what your model provider charges for; one is about three quarters of a word. Once they are spent, customers go to your team until midnight UTC. No single customer can spend more than a part of them. Empty means ${standard}.`,
    danger: "Delete this agent",
    dangerDescription: "Its chat stops working on your site at once.",
    delete: "Delete agent",
  },
  es: {
    title: "Quién es el agente",
    description: "Los cambios se guardan en el borrador mientras los haces. Tus clientes los ven cuando publicas.",
    name: "Nombre",
    language: "Idioma",
    languageHint: "Para los botones y los mensajes fijos del chat.",
    timeZone: "Zona horaria",
    timeZoneHint: "Define qué significan «hoy» y «a las 10».",
    country: "País",
    countryHint: (sample) =>
      `Define cómo se escriben los importes y se leen los números y las fechas del cliente: ${sample}`,
    noCountry: "Sin indicar",
    prompt: "Rol y tono",
    promptHint: "Describe tu negocio y cómo debe hablar el agente. Los casos concretos van en Instrucciones.",
    promptExample: "Eres el asistente de la Clínica Dental Aurora. Responde con calidez y en pocas palabras.",
    spending: "Gasto",
    spendingDescription: "Un tope a lo que este agente puede usar de tu modelo cada día.",
    budget: "Presupuesto diario de tokens",
    budgetHint: (standard) =>
      `Los tokens son lo que cobra el proveedor del modelo; cada uno es algo menos que una palabra. Cuando se agotan, los clientes pasan a tu equipo hasta la medianoche UTC. Ningún cliente puede gastar más que una parte. Vacío equivale a ${standard}.`,
    danger: "Eliminar este agente",
    dangerDescription: "Su chat deja de funcionar en tu sitio de inmediato.",
    delete: "Eliminar agente",
  },
});
