import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const general: Translation<typeof source.general> = {
  title: "Quién es el agente",
  description: "Los cambios se guardan en el borrador mientras los haces. Tus clientes los ven cuando publicas.",
  name: "Nombre",
  language: "Idioma",
  languageHint: "Para los botones y los mensajes fijos del chat.",
  timeZone: "Zona horaria",
  timeZoneHint: "Define qué significan «hoy» y «a las 10».",
  country: "País",
  countryHint: "Define cómo se escriben los importes y se leen los números y las fechas del cliente: {sample}",
  noCountry: "Sin indicar",
  prompt: "Rol y tono",
  promptHint: "Describe tu negocio y cómo debe hablar el agente. Los casos concretos van en Instrucciones.",
  promptExample: "Eres el asistente de la Clínica Dental Aurora. Responde con calidez y en pocas palabras.",
  satisfaction: "Satisfacción",
  satisfactionDescription:
    "Al final de la conversación se le hace al cliente una sola pregunta, una vez, y puede ignorarla. Se pregunta en el chat y en WhatsApp, nunca por correo.",
  spending: "Gasto",
  spendingDescription: "Un tope a lo que este agente puede usar de tu modelo cada día.",
  budget: "Presupuesto diario de tokens",
  budgetHint:
    "Los tokens son lo que cobra el proveedor del modelo; cada uno es algo menos que una palabra. Cuando se agotan, los clientes pasan a tu equipo hasta la medianoche UTC. Ningún cliente puede gastar más que una parte. Vacío equivale a {standard}.",
  danger: "Eliminar este agente",
  dangerDescription: "Su chat deja de funcionar en tu sitio de inmediato.",
  delete: "Eliminar agente",
};
