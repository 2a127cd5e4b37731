import type { LimitAction } from "@/lib/engine/trace";
import type { Localized } from "@/lib/language/languages";

export const readyMadeRules: ({ action: LimitAction } & Localized<{ name: string; rule: string }>)[] = [
  {
    action: "fix",
    en: { name: "Stock", rule: "Never confirm stock or availability without having checked it with a tool." },
    es: { name: "Stock", rule: "Nunca confirmes stock ni disponibilidad sin haberlo consultado con una herramienta." },
  },
  {
    action: "fix",
    en: { name: "Deadlines", rule: "Never promise a delivery or resolution date that no tool or document gives." },
    es: {
      name: "Plazos",
      rule: "Nunca prometas una fecha de entrega o de solución que no dé una herramienta o un documento.",
    },
  },
  {
    action: "fix",
    en: { name: "Tone", rule: "Never be rude or sarcastic, or blame the customer." },
    es: { name: "Tono", rule: "Nunca seas grosero ni sarcástico, ni culpes al cliente." },
  },
  {
    action: "fix",
    en: { name: "Competitors", rule: "Never recommend, criticise or compare us with a competitor." },
    es: { name: "Competencia", rule: "Nunca recomiendes ni critiques a la competencia, ni nos compares con ella." },
  },
  {
    action: "replace",
    en: { name: "Medical advice", rule: "Never diagnose, or recommend a medicine or a dose." },
    es: { name: "Consejo médico", rule: "Nunca des un diagnóstico ni recomiendes un medicamento o una dosis." },
  },
  {
    action: "replace",
    en: { name: "Passwords and cards", rule: "Never ask for a password, a full card number or a security code." },
    es: {
      name: "Claves y tarjetas",
      rule: "Nunca pidas una contraseña, el número completo de una tarjeta ni su código de seguridad.",
    },
  },
  {
    action: "handoff",
    en: { name: "Haggling", rule: "Never negotiate a price, invent a discount or forgive a debt." },
    es: { name: "Regateo", rule: "Nunca negocies un precio, inventes un descuento ni perdones una deuda." },
  },
  {
    action: "handoff",
    en: { name: "Legal claims", rule: "Never admit liability or give an opinion on a legal claim." },
    es: { name: "Reclamos legales", rule: "Nunca admitas responsabilidad ni opines sobre un reclamo legal." },
  },
];
