import type { Localized } from "@/lib/protocol/language";

export type Intent = "book" | "find" | "cancel" | "info";

export const intents: Localized<Record<Intent, { condition: string; examples: string[] }>> = {
  es: {
    book: {
      condition: "El cliente quiere agendar una cita",
      examples: [
        "Quiero agendar una cita",
        "Necesito reservar un turno",
        "Quisiera sacar una cita con el dentista",
        "Pedir hora con el médico",
        "¿Tienen disponibilidad mañana?",
        "Hacer una cita nueva",
      ],
    },
    find: {
      condition: "El cliente pregunta por una cita que ya tiene",
      examples: ["¿Cuándo es mi cita?", "Ver el estado de mi cita", "¿Sigue confirmada?", "Revisar mi reserva"],
    },
    cancel: {
      condition: "El cliente quiere cancelar su cita",
      examples: ["Quiero cancelar mi cita", "Anular mi reserva", "Ya no voy a poder ir", "Cancela el turno"],
    },
    info: {
      condition: "El cliente pregunta por el horario, los servicios o los precios",
      examples: ["¿Cuánto cuesta una consulta?", "¿A qué hora abren?", "¿Abren los sábados?", "¿Qué servicios tienen?"],
    },
  },
  en: {
    book: {
      condition: "The customer wants to book an appointment",
      examples: [
        "I want to book an appointment",
        "Schedule a visit",
        "I need to see a doctor",
        "Make a new appointment with the dentist",
        "Do you have availability tomorrow?",
      ],
    },
    find: {
      condition: "The customer asks about an appointment that they already have",
      examples: ["When is my appointment?", "Check the status of my booking", "Is it still confirmed?"],
    },
    cancel: {
      condition: "The customer wants to cancel their appointment",
      examples: ["I want to cancel my appointment", "Cancel my booking", "I can't come any more", "Call off my visit"],
    },
    info: {
      condition: "The customer asks about opening hours, services or prices",
      examples: ["How much does a visit cost?", "What time do you open?", "Are you open on Saturday?"],
    },
  },
};
