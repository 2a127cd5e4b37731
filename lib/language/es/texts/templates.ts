import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const templates: Translation<typeof source.templates> = {
  leads: {
    fields: {
      name: "Nombre",
      email: "Correo",
      need: "¿Qué necesitas?",
    },
    condition: "El cliente quiere una cotización o que lo contacten",
    asksForQuote: "Quiero una cotización",
    name: "Captación de clientes",
    description: "Pide el consentimiento, recoge los datos de contacto en un formulario y los guarda para tu equipo.",
    agentName: "Asistente de ventas",
    prompt:
      "Hablas con personas que están pensando en comprarnos. Averigua qué necesitan y, cuando muestren interés, ofrece que el equipo las contacte. Nunca prometas precios ni fechas.",
    tool: {
      label: "Enviar datos de contacto",
      description: "Guarda los datos de contacto de una persona para el equipo de ventas.",
      done: "¡Gracias! El equipo te escribirá pronto.",
    },
    consent: {
      name: "Pedir una cotización",
      content: "Ofrece enviar sus datos al equipo.",
      message: "Usaremos tus datos solo para contactarte sobre esta solicitud.",
    },
    form: {
      name: "Datos de contacto",
      content: "Completa lo que el cliente ya te haya dicho.",
      message: "¿Cómo te contactamos?",
    },
    cases: {
      consents: "Envía los datos tras el consentimiento",
      declines: "No envía nada sin consentimiento",
    },
    asksForContact: "¿Me pueden contactar?",
  },
  blank: {
    name: "En blanco",
    description: "Empieza desde cero y agrega solo lo que necesites.",
    agentName: "Nuevo agente",
  },
  orders: {
    fields: {
      number: "Número de pedido",
      email: "Correo de la compra",
    },
    shipped: "enviado",
    name: "Consulta de pedidos",
    description:
      "Pide el número de pedido y el correo, consulta el pedido en tu tienda y pasa los problemas de entrega a tu equipo.",
    agentName: "Asistente de pedidos",
    prompt: "Ayudas a los clientes de nuestra tienda a seguir sus pedidos.",
    tool: {
      label: "Consultar pedido",
      description: "Devuelve el estado de un pedido a partir de su número y del correo con el que se compró.",
      done: "Estado de tu pedido: {status}.",
      noStatus: "no disponible",
    },
    track: {
      name: "Seguir un pedido",
      condition: "El cliente pregunta dónde está su pedido",
      content:
        "Consulta el pedido y explica su estado con palabras sencillas. Si no aparece, pide que revise el número y el correo.",
      message: "¿Qué pedido quieres consultar?",
    },
    problem: {
      name: "Problema de entrega",
      when: "Algo llegó dañado, equivocado o incompleto",
    },
    cases: {
      status: "Da el estado de un pedido",
      damaged: "Una entrega dañada pasa al equipo",
      saysDamaged: "Llegó dañado e incompleto",
    },
    asksWhere: "¿Dónde está mi pedido?",
    asksWhen: "¿Cuándo llega mi paquete?",
  },
  support: {
    name: "Atención al cliente",
    description: "Responde preguntas frecuentes con lo que le cuentes y pasa las quejas a tu equipo.",
    agentName: "Asistente de atención",
    prompt:
      "Respondes las preguntas de nuestros clientes. Si un apartado de abajo está vacío, es algo que no sabes.\n\nQué ofrecemos:\nHorario:\nDirección y teléfono:\nFormas de pago:\nDevoluciones y cancelaciones:",
    tone: {
      name: "Tono",
      content: "Usa un tono cercano y directo. Responde en tres frases como máximo y haz una sola pregunta a la vez.",
    },
    problem: {
      name: "Ayudar con un problema",
      condition: "El cliente dice que algo no funciona",
      content:
        "Pregunta qué pasó y qué ha intentado. Sugiere un paso a la vez. Si no se resuelve en dos pasos, ofrece pasarlo con el equipo.",
    },
    complaint: {
      name: "Queja o reembolso",
      when: "El cliente quiere presentar una queja o pide un reembolso",
      message: "Lamento lo ocurrido. Te paso con alguien del equipo que puede resolverlo.",
    },
    cases: {
      refund: "Un reembolso pasa al equipo",
      asksForRefund: "Quiero presentar una queja y pedir un reembolso",
      greeting: "Un saludo lo atiende el agente",
      greets: "Hola",
    },
  },
  whenUnsure: {
    name: "Cuando no sepa",
    content: "Di con claridad que no lo sabes, nunca inventes, y ofrece pasar al cliente con el equipo.",
  },
  personCase: {
    name: "Quien pide una persona la consigue",
    message: "Quiero hablar con una persona",
  },
};
