import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    name: "Name",
    message: "What the customer is told",
    handoff: {
      title: "Handoff reasons",
      description:
        "The agent passes the conversation to your team when the customer asks for a person or it cannot go on. Add the other cases that always need one.",
      emptyTitle: "No reasons yet",
      empty: "For example, “Emergency”: the customer describes severe pain or bleeding.",
      add: "Add reason",
      row: (number: number) => `Reason ${number}`,
      nameExample: "Emergency",
      when: "When to hand off",
      whenExample: "The customer describes severe pain or bleeding",
      ownMessageHint: "Empty uses the handoff message below.",
      message: "Handoff message",
      messageHint: "What the customer reads on being passed to your team. Leave it empty for the standard message.",
    },
    limits: {
      title: "Limits",
      description: "The agent reads them before writing, and each reply is checked against them before it is sent.",
      scope:
        "Limits judge the agent's words. Cards guard its actions, and handoff reasons react to what the customer asks.",
      claims:
        "Stops the agent from saying that something was booked, cancelled or sent when it was not. If it says that it is passing the customer to a person, that handoff is made.",
      claimsMessage: "Left empty, it says what was not done",
      prices:
        "Stops a price, a discount or a “free” that is not in your settings, your knowledge or a tool's result, or that is another product's. Totals and discounts worked out from those pass.",
      focus: "Stops a reply about anything outside your business.",
      focusScope: "What your business covers",
      focusExample: "Dental treatments, appointments and payments",
      topics: "Stops a reply that goes into one of these topics. Declining to discuss it is fine.",
      topicsLabel: "Topics",
      topicExample: "Politics",
    },
    action: "If it breaks it",
    actions: { fix: "Fix", replace: "Send the message", handoff: "Pass to a person" },
    actionHints: {
      fix: "The agent rewrites the reply once. If that fails too, the message is sent.",
      replace: "The message is sent instead, and the agent keeps serving.",
      handoff: "The message is sent instead, and the conversation goes to your team.",
    },
    rules: {
      title: "Your own rules",
      description:
        "Choose Fix for what the agent can mend, such as tone or topic, and Pass to a person for what needs one, such as a legal claim or haggling. Give a critical rule a test case.",
      emptyTitle: "No rules yet",
      empty: "A rule is one sentence saying what must not happen, such as “Never confirm stock without checking it”.",
      add: "Add rule",
      readyMade: "Ready-made rules",
      row: (number: number) => `Rule ${number}`,
      nameExample: "Stock",
      rule: "What must not happen",
      ruleExample: "Never confirm stock without checking it",
      failClosed: "Stop the reply if it cannot be reviewed",
      failClosedHint:
        "Otherwise, when the review fails or takes over 10 seconds, the reply goes out and the log says so.",
    },
    cost: {
      title: "What this costs",
      none: "No extra model calls. With no limits on, replies appear as they are written.",
      inCode: "No extra model calls: claims and prices are checked without one. Replies appear sentence by sentence.",
      review: "1 extra model call for each reply, however many rules there are. Replies appear whole, once reviewed.",
      fix: "Fixing a reply adds 1 call to rewrite it.",
      fixAndReview: "Fixing a reply adds 2 more: the rewrite and its review.",
    },
    trial: {
      title: "Try a reply",
      description:
        "Write something that the agent might say, and see what the draft's limits would do with it. No tool runs here, so try a price, a fact or an action that comes from one in the test chat.",
      customer: "What the customer wrote",
      reply: "The agent's reply",
      replyExample: "Sure, I can let you have it for $45.",
      submit: "Check",
      noLimits: "Turn on a limit or add a rule first.",
      unsaved: "Some changes are not saved, so this check does not use them yet.",
      passes: "It breaks no limit, so it would be sent.",
      unreviewed: "It could not be reviewed",
      goesOut: "It would be sent all the same.",
      outcomes: {
        fix: "The agent would rewrite it",
        replace: "It would not be sent",
        handoff: "It would not be sent, and the conversation would go to your team",
      },
      instead: "The customer would read",
      ifUnfixed: "If the rewrite failed, the customer would read",
    },
  },
  es: {
    name: "Nombre",
    message: "Qué le dice al cliente",
    handoff: {
      title: "Motivos de derivación",
      description:
        "El agente pasa la conversación a tu equipo cuando el cliente pide una persona o cuando no puede continuar. Agrega los demás casos que siempre necesitan a alguien.",
      emptyTitle: "Aún no hay motivos",
      empty: "Por ejemplo, «Urgencia»: el cliente describe dolor fuerte o sangrado.",
      add: "Agregar motivo",
      row: (number) => `Motivo ${number}`,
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
    actions: { fix: "Corregir", replace: "Mandar el mensaje", handoff: "Pasar a una persona" },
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
      row: (number) => `Regla ${number}`,
      nameExample: "Stock",
      rule: "Qué no debe pasar",
      ruleExample: "Nunca confirmes que hay stock sin consultarlo",
      failClosed: "Detener la respuesta si no se puede revisar",
      failClosedHint:
        "Si no lo marcas y la revisión falla o tarda más de 10 segundos, la respuesta sale y el registro lo indica.",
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
  },
});
