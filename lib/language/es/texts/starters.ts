import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const starters: Translation<typeof source.starters> = {
  cardMessages: {
    consent: "Para continuar, necesitamos tu consentimiento para usar tus datos en esta solicitud.",
    confirm: "¿Confirmas que lo haga?",
    select: "Elige una opción.",
    form: "Completa estos datos, por favor.",
  },
  option: "Opción {number}",
  confirmTool: "¿Confirmas esta acción? {label}",
  yesNo: ["Sí", "No"],
  instruction: {
    name: "Devoluciones",
    condition: "El cliente quiere devolver un producto",
    content: "Pide el número de pedido y explica que se aceptan devoluciones durante 30 días.",
    examples: ["Quiero devolver esto", "¿Cómo funcionan las devoluciones?"],
  },
  rules: {
    stock: {
      name: "Stock",
      rule: "Nunca confirmes stock ni disponibilidad sin haberlo consultado con una herramienta.",
    },
    deadlines: {
      name: "Plazos",
      rule: "Nunca prometas una fecha de entrega o de solución que no dé una herramienta o un documento.",
    },
    tone: {
      name: "Tono",
      rule: "Nunca seas grosero ni sarcástico, ni culpes al cliente.",
    },
    competitors: {
      name: "Competencia",
      rule: "Nunca recomiendes ni critiques a la competencia, ni nos compares con ella.",
    },
    medical: {
      name: "Consejo médico",
      rule: "Nunca des un diagnóstico ni recomiendes un medicamento o una dosis.",
    },
    passwords: {
      name: "Claves y tarjetas",
      rule: "Nunca pidas una contraseña, el número completo de una tarjeta ni su código de seguridad.",
    },
    haggling: {
      name: "Regateo",
      rule: "Nunca negocies un precio, inventes un descuento ni perdones una deuda.",
    },
    legal: {
      name: "Reclamos legales",
      rule: "Nunca admitas responsabilidad ni opines sobre un reclamo legal.",
    },
  },
};
