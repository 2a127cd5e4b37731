import type { Localized } from "@/lib/language/languages";

export type Intent = "book" | "find" | "cancel" | "move" | "info";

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
        "Quiero una cita",
        "Necesito una cita",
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
    move: {
      condition: "Quiero cambiar la fecha de mi cita",
      examples: [
        "Quiero cambiar mi cita",
        "Reprogramar mi turno",
        "Moverla a otro día",
        "Reagendar",
        "Cambiarla de hora",
      ],
    },
    info: {
      condition: "El cliente pregunta por el horario de atención",
      examples: ["¿A qué hora abren?", "¿Abren los sábados?", "¿Cuál es su horario?", "¿A qué hora cierran?"],
    },
  },
  en: {
    book: {
      condition: "The customer wants to book an appointment",
      examples: [
        "I want to book an appointment",
        "Schedule a visit",
        "I want an appointment",
        "I need an appointment",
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
    move: {
      condition: "I want to change the date of my appointment",
      examples: ["I want to move my appointment", "Reschedule my booking", "Change it to another day"],
    },
    info: {
      condition: "The customer asks about opening hours",
      examples: ["What time do you open?", "Are you open on Saturday?", "When do you close?"],
    },
  },
};
