import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const start: Translation<typeof source.start> = {
  notBegun: "No estás preparando ningún agente. Recarga la página para empezar.",
  greeting: "¡Hola! Soy el asistente de {name}. ¿En qué te puedo ayudar?",
  business: "El negocio es {name}.",
  about: "Su sitio lo describe así: «{about}»",
  asksReturns: "¿Cómo son las devoluciones?",
  asksPrice: "¿Cuál es el precio de {name}?",
  ourHours: "Nuestro horario: {hours}.",
  closedOn: "Cerrado: {days}.",
  reasons: {
    wholesale: { cues: "mayoristas mayoreo distribuidores", name: "Mayoristas", when: "Es mayorista o busca revender" },
    custom: { cues: "medida personalizados", name: "A medida", when: "Busca algo personalizado o hecho a medida" },
    jobs: { cues: "empleo trabaja vacantes", name: "Empleo", when: "Busca trabajo o quiere dejar su currículum" },
  },
};
