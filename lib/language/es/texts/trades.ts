import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const trades: Translation<typeof source.trades> = {
  questions: {
    hours: "¿Qué horario tienen?",
    where: "¿Dónde están?",
    insurance: "¿Qué seguros aceptan?",
    shipping: "¿Cómo son los envíos?",
    payment: "¿Qué formas de pago aceptan?",
    menu: "¿Qué hay en la carta?",
    areas: "¿En qué zonas trabajan?",
  },
  clinic: {
    name: "Clínica",
    description: "Recoge solicitudes de cita, no da consejos médicos y pasa las urgencias a tu equipo.",
    agentName: "Asistente de la clínica",
    role: "Eres la recepción de una clínica.",
    booking: {
      name: "Pedir una cita",
      trigger: "Quiero pedir una cita",
      examples: [
        "Necesito una cita",
        "Quiero agendar una cita",
        "Quiero agendar una consulta",
        "Quiero sacar un turno",
        "Quiero reservar hora con el médico",
      ],
      record: "Solicitud de cita",
    },
    emergency: {
      name: "Urgencia",
      when: "Es urgente o una emergencia",
      says: "Es una emergencia",
      message:
        "Si es una emergencia, llama ya al número de emergencias de tu zona y no esperes a este chat. Aviso al equipo.",
    },
    pain: { name: "Dolor fuerte", when: "Le duele mucho, o le duele el pecho", says: "Me duele mucho el pecho" },
    bleeding: { name: "Sangrado o ahogo", when: "Está sangrando o no puede respirar", says: "Estoy sangrando" },
    fainting: { name: "Desmayo", when: "Se ha desmayado o está inconsciente", says: "Mi madre se ha desmayado" },
    results: {
      name: "Resultados o recetas",
      when: "Pregunta por los resultados de sus análisis, una receta o su medicación",
      says: "Necesito los resultados de mis análisis",
    },
  },
  shop: {
    name: "Tienda",
    description: "Responde sobre tus productos, recoge pedidos y pasa las devoluciones a tu equipo.",
    agentName: "Asistente de la tienda",
    role: "Atiendes en una tienda.",
    returns: {
      name: "Devolución o cambio",
      when: "Quiere devolver o cambiar un producto, o le llegó dañado",
      says: "Quiero devolver un producto dañado",
    },
    late: {
      name: "Dónde está mi pedido",
      when: "Su pedido no ha llegado o viene con retraso",
      says: "Mi pedido no ha llegado",
    },
  },
  restaurant: {
    name: "Restaurante",
    description: "Recoge reservas de mesa y pedidos para llevar, y pasa las alergias y los eventos a tu equipo.",
    agentName: "Asistente del restaurante",
    role: "Atiendes en un restaurante.",
    booking: {
      name: "Pedir una mesa",
      trigger: "Quiero reservar una mesa",
      examples: [
        "Quiero hacer una reserva",
        "Una mesa para dos esta noche",
        "Quiero reservar para cenar",
        "Quiero reservar para comer mañana",
      ],
      record: "Solicitud de mesa",
    },
    orderExamples: ["Quiero comida para llevar", "Para llevar"],
    allergy: {
      name: "Alergias",
      when: "Es alérgico o alérgica",
      says: "Soy alérgica a las nueces",
      message: "Las alergias es mejor confirmarlas con la cocina, así que te paso con el equipo.",
    },
    intolerance: { name: "Gluten o lactosa", when: "Es celíaco o intolerante", says: "Soy celíaco" },
    event: {
      name: "Eventos y grupos grandes",
      when: "Quiere organizar un evento, una fiesta o una celebración",
      says: "Quiero organizar un evento",
    },
    rule: {
      name: "Alérgenos",
      rule: "Nunca digas que un plato es seguro para una alergia o una intolerancia.",
    },
  },
  estate: {
    name: "Inmobiliaria",
    description: "Recoge solicitudes de visita y datos de interesados y propietarios, y pasa las ofertas a tu equipo.",
    agentName: "Asistente de la inmobiliaria",
    role: "Atiendes en una inmobiliaria.",
    booking: {
      name: "Pedir una visita",
      trigger: "Quiero visitar un inmueble",
      examples: [
        "Quiero agendar una visita",
        "Quiero ver el piso",
        "Me gustaría visitar la casa",
        "Quiero ver el departamento",
      ],
      record: "Solicitud de visita",
    },
    leadExamples: ["Quiero vender mi casa", "Necesito una tasación", "Busco algo en alquiler", "¿Me pueden contactar?"],
    offer: {
      name: "Oferta o negociación",
      when: "Quiere hacer una oferta o negociar el precio",
      says: "Quiero hacer una oferta",
    },
    repair: {
      name: "Averías",
      when: "Un inquilino avisa de una fuga, una avería o algo roto",
      says: "Soy inquilino y hay una fuga",
    },
    rule: {
      name: "Trato igual",
      rule: "Nunca favorezcas ni desanimes a nadie por su origen, religión, sexo, edad, familia o discapacidad.",
    },
  },
};
