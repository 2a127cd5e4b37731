import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const abilities: Translation<typeof source.abilities> = {
  prompt:
    "Sé amable y breve con nuestros clientes, y responde solo con lo que sabes del negocio. No puedes confirmar reservas ni pedidos: pasas las solicitudes al equipo.",
  fields: {
    name: {
      label: "Nombre",
      question: "¿Cuál es tu nombre?",
    },
    contact: {
      label: "Teléfono o correo",
      question: "¿Cuál es tu teléfono o correo?",
    },
    need: {
      label: "Qué necesitas",
      question: "¿Qué necesitas?",
    },
    day: {
      label: "Día",
      question: "¿Qué día prefieres?",
    },
    time: {
      label: "Hora preferida",
      question: "¿A qué hora?",
    },
    people: {
      label: "Número de personas",
      question: "¿Para cuántas personas?",
    },
    items: {
      label: "Qué quieres y cuánto",
      question: "¿Qué quieres y en qué cantidad?",
    },
    service: {
      label: "Servicio o especialidad",
      question: "¿Para qué servicio o especialidad?",
    },
    property: {
      label: "Inmueble",
      question: "¿Qué inmueble quieres ver?",
    },
    notes: {
      label: "Comentarios",
      question: "¿Algún comentario?",
    },
  },
  leads: {
    name: "Dejar mis datos",
    trigger: "Quiero que me contacten o pedir un presupuesto",
    examples: ["Quiero un presupuesto", "Necesito una cotización", "Quiero que me llamen", "¿Me pueden contactar?"],
    record: "Solicitud de contacto",
    message: "Déjanos tus datos y el equipo te contactará.",
    done: "Gracias. El equipo ya tiene tus datos y te contactará.",
  },
  bookings: {
    name: "Pedir una reserva o cita",
    trigger: "Quiero reservar o pedir una cita",
    examples: [
      "Quiero hacer una reserva",
      "Necesito una cita",
      "Quiero reservar para mañana",
      "Quiero agendar un turno",
    ],
    record: "Solicitud de reserva",
    message: "Dinos cuándo te viene bien y el equipo te lo confirmará.",
    done: "Gracias. El equipo ya tiene tu solicitud. Aún no está confirmada: te contactarán para confirmar el día y la hora.",
  },
  orders: {
    name: "Hacer un pedido",
    trigger: "Quiero hacer un pedido o comprar algo",
    examples: ["Quiero hacer un pedido", "Quiero comprar", "Quiero encargar algo", "Quiero pedir a domicilio"],
    record: "Solicitud de pedido",
    message: "Dinos qué quieres y el equipo te lo confirmará. Aquí no pagas nada.",
    done: "Gracias. El equipo ya tiene tu solicitud. Aún no está confirmada: te contactarán para ver la disponibilidad, el total y el pago.",
  },
  changeReason: { name: "Cambiar o cancelar", when: "Quiere cancelar o cambiar su cita, reserva o pedido" },
  recordDescription: "Pasa la solicitud al equipo, que contactará al cliente. No confirma, reserva ni cobra nada.",
  cases: {
    stores: "{name}: llega al equipo",
    cancelled: "{name}: si se cancela no se guarda nada",
    asks: "{name}: pregunta antes de guardar nada",
    handsOff: "{name}: pasa a una persona",
  },
};
