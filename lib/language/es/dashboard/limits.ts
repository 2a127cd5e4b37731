import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const limits: Translation<typeof source.limits> = {
  name: "Nombre",
  message: "Qué le dice al cliente",
  handoff: {
    title: "Motivos de derivación",
    description:
      "El agente pasa la conversación a tu equipo cuando el cliente pide una persona o cuando no puede continuar. Agrega los demás casos que siempre necesitan a alguien.",
    emptyTitle: "Aún no hay motivos",
    empty: "Por ejemplo, «Urgencia»: el cliente describe dolor fuerte o sangrado.",
    add: "Agregar motivo",
    row: "Motivo {number}",
    nameExample: "Urgencia",
    when: "Cuándo derivar",
    whenExample: "El cliente describe dolor fuerte o sangrado",
    ownMessageHint: "Si lo dejas vacío, se usa el mensaje de derivación de abajo.",
    message: "Mensaje de derivación",
    messageHint: "Lo que lee el cliente al pasar a tu equipo. Déjalo vacío para usar el mensaje estándar.",
  },
  limits: {
    title: "Límites",
    description: "El agente los lee antes de escribir, y cada respuesta se comprueba contra ellos antes de enviarse.",
    scope:
      "Los límites juzgan lo que dice el agente. Las tarjetas protegen lo que hace, y los motivos de derivación reaccionan a lo que pide el cliente.",
    claims:
      "Impide que el agente diga que agendó, canceló o envió algo cuando no fue así. Si dice que pasa al cliente con una persona, la derivación se hace.",
    claimsMessage: "Si lo dejas vacío, le dice qué no se hizo",
    prices:
      "Detiene un precio, un descuento o un «gratis» que no esté en tu configuración, tu conocimiento o el resultado de una herramienta, o que sea de otro producto. Los totales y descuentos calculados con ellos sí pasan.",
    focus: "Detiene una respuesta sobre algo ajeno a tu negocio.",
    focusScope: "Qué abarca tu negocio",
    focusExample: "Tratamientos dentales, citas y pagos",
    topics: "Detiene una respuesta que entra en uno de estos temas. Negarse a hablar de ellos está bien.",
    topicsLabel: "Temas",
    topicExample: "Política",
  },
  action: "Si la rompe",
  actions: {
    fix: "Corregir",
    replace: "Mandar el mensaje",
    handoff: "Pasar a una persona",
  },
  actionHints: {
    fix: "El agente reescribe la respuesta una vez. Si tampoco sirve, se manda el mensaje.",
    replace: "Se manda el mensaje en su lugar y el agente sigue atendiendo.",
    handoff: "Se manda el mensaje en su lugar y la conversación pasa a tu equipo.",
  },
  rules: {
    title: "Reglas propias",
    description:
      "Elige Corregir para lo que el agente puede arreglar, como el tono o el tema, y Pasar a una persona para lo que necesita a alguien, como un reclamo legal o un regateo. A una regla crítica, ponle un caso de prueba.",
    emptyTitle: "Aún no hay reglas",
    empty:
      "Una regla es una frase que dice lo que no debe pasar, como «Nunca confirmes que hay stock sin consultarlo».",
    add: "Agregar regla",
    readyMade: "Reglas ya hechas",
    row: "Regla {number}",
    nameExample: "Stock",
    rule: "Qué no debe pasar",
    ruleExample: "Nunca confirmes que hay stock sin consultarlo",
    failClosed: "Detener la respuesta si no se puede revisar",
    failClosedHint: "Si no lo marcas y la revisión falla o tarda demasiado, la respuesta sale y el registro lo indica.",
  },
  cost: {
    title: "Cuánto cuesta",
    none: "Ninguna llamada extra al modelo. Sin límites activos, las respuestas aparecen mientras se escriben.",
    inCode:
      "Ninguna llamada extra al modelo: lo que dice que hizo y los precios se comprueban sin él. Las respuestas aparecen frase por frase.",
    review:
      "1 llamada extra al modelo por respuesta, tengas las reglas que tengas. Las respuestas aparecen completas, ya revisadas.",
    fix: "Corregir una respuesta suma 1 llamada para reescribirla.",
    fixAndReview: "Corregir una respuesta suma 2 más: la reescritura y su revisión.",
  },
  trial: {
    title: "Prueba una respuesta",
    description:
      "Escribe algo que el agente podría decir y mira qué harían con ello los límites del borrador. Aquí no se usa ninguna herramienta: un precio, un dato o una acción que venga de una, pruébalo en el chat de prueba.",
    customer: "Lo que escribió el cliente",
    reply: "La respuesta del agente",
    replyExample: "Claro, te lo puedo dejar en $45.",
    submit: "Comprobar",
    noLimits: "Primero activa un límite o agrega una regla.",
    unsaved: "Hay cambios sin guardar, así que esta comprobación todavía no los usa.",
    passes: "No rompe ningún límite, así que se enviaría.",
    unreviewed: "No se pudo revisar",
    goesOut: "Se enviaría de todos modos.",
    outcomes: {
      fix: "El agente la reescribiría",
      replace: "No se enviaría",
      handoff: "No se enviaría, y la conversación pasaría a tu equipo",
    },
    instead: "El cliente leería",
    ifUnfixed: "Si la reescritura fallara, el cliente leería",
  },
};
