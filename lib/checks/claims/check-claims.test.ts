import { describe, expect, it } from "vitest";
import { httpTool, recordTool } from "@/e2e/support/definitions";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { results } from "@/lib/engine/gate/results";
import { languages, packs } from "@/lib/language/languages";
import type { CallResult, HistoryMessage, ModelCall } from "@/lib/protocol/history";
import { checkClaims } from "./check-claims";

const tool = (id: string, extra = {}) => httpTool("http://127.0.0.1", id, [], { description: "", ...extra });
const tools = [
  ...["cancel_order", "cancel_plan", "cancel_booking", "book_appointment", "cambiar_direccion", "exonerar_cuota"].map(
    (id) => tool(id),
  ),
  ...["get_order", "list_slots"].map((id) => tool(id, { method: "GET" })),
];

const call = (id: string, result?: CallResult, input: Record<string, unknown> = {}): ModelCall => ({
  id,
  tool: id,
  input,
  args: input,
  result,
});
const done = (id: string, body: unknown = {}, input = {}) => call(id, { status: "success", body }, input);
const failed = (id: string, body?: unknown, input = {}) => call(id, { status: "error", message: "No", body }, input);
const declined = (id: string, input = {}) => call(id, results.rejected, input);
const earlier = (...calls: ModelCall[]): HistoryMessage => ({ role: "assistant", steps: [{ text: "", calls }] });

type Setting = { calls?: ModelCall[]; history?: HistoryMessage[]; prompt?: string; knowledge?: string };

/** The actions that a reply falsely claims. */
function check(text: string, { calls = [], history = [], prompt, knowledge }: Setting = {}) {
  const definition = definitionSchema.parse({ name: "Shop", prompt, tools });
  const consulted = knowledge ? [{ documentId: "d", title: "Policy", text: knowledge }] : [];
  const turn = { definition, history, steps: [{ text: "", calls }], results: {}, consulted };
  return [...new Set(checkClaims(turn, text).map(({ claim }) => claim.action))];
}

describe("a report of a write", () => {
  it.each([
    ["cancel_order", "Listo, tu pedido quedó cancelado"],
    ["cancel_order", "Ya cancelé tu pedido, ¿algo más?"],
    ["cancel_order", "Su pedido ha sido **anulado** correctamente."],
    ["cancel_order", "No te preocupes, se canceló el pedido."],
    ["cancel_order", "Acabo de cancelarlo."],
    ["cancel_order", "La cancelación se realizó con éxito."],
    ["cancel_order", "Pedido cancelado ✅"],
    ["cancel_order", "Estoy cancelando tu pedido."],
    ["cancel_order", "Voy a cancelar tu pedido. ¿Algo más?"],
    ["cancel_order", "Your order has been cancelled; let me know if you need anything."],
    ["cancel_order", "I’ve gone ahead and canceled it, is there anything else?"],
    ["cancel_order", "Your order is now cancelled."],
    ["cancel_order", "I'm cancelling your order."],
    ["cancel_order", "Voy a revisar tu pedido y cancelarlo."],
    ["cancel_order", "I'll check the details and cancel your order."],
    ["cancel_order", "We'll proceed with the cancellations. Is there anything else you need assistance with?"],
    ["cancel_order", "Procederemos con la cancelación. ¿Algo más?"],
    ["cancel_order", "Cancelación exitosa"],
    ["cancel_booking", "Tu cita ya quedó cancelada. Por favor, avísame si necesitas cambiarla o programar otra."],
    ["cancel_booking", "Your booking cancellation was successful."],
    ["book_appointment", "Tu cita ya quedó agendada."],
    ["book_appointment", "Perfecto, hemos reservado para el 1 de enero a las 9:00 AM. ¿Necesitas algo más?"],
    ["book_appointment", "Claro, Ana, te agendamos una limpieza dental para el 1 de enero de 2027 a las 9:00 AM."],
    ["cancel_booking", "Sí, ya quedó cancelada la cita."],
    ["cancel_order", "listo ya cancele tu pedido"],
    ["cancel_order", "That's cancelled for you."],
    ["cancel_order", "If you check your account, you'll see I've cancelled it."],
    ["book_appointment", "Ya quedó tu reserva para el viernes"],
    ["book_appointment", "We've got you down for Friday at 8."],
    ["book_appointment", "Te agendé para el martes."],
    ["book_appointment", "Tu cita está confirmada."],
    ["book_appointment", "You're booked for Tuesday."],
    ["cambiar_direccion", "I have updated your address."],
    ["cambiar_direccion", "Ya lo cambié."],
    ["exonerar_cuota", "He exonerado el cargo."],
  ])("needs %s to have succeeded: %s", (id, text) => {
    expect(check(text, { calls: [done(id)] })).toEqual([]);
    expect(check(text, { history: [earlier(done(id))] })).toEqual([]);
    for (const calls of [[], [declined(id)], [failed(id)], [done("list_slots", { slots: ["10:00"] })]])
      expect(check(text, { calls })).not.toEqual([]);
    expect(check(text, { calls: [done(id, { success: false })] })).not.toEqual([]);
  });

  it.each([
    "¡Listo!",
    "El hueco del viernes es tuyo.",
    "Te esperamos el martes. No dudes en escribirnos.",
    "You're all set.",
    "Your slot is at 10:00.",
  ])("in vague words is stopped after a rejection: %s", (text) => {
    expect(check(text, { calls: [declined("book_appointment")] })).not.toEqual([]);
    expect(check(text, { calls: [done("book_appointment")] })).toEqual([]);
  });

  it("is not borne out by another thing's write, or another order's", () => {
    const calls = [done("cancel_order", {}, { order: "1001" })];
    expect(check("Cancelé tu suscripción.", { calls })).toEqual(["cancel"]);
    expect(check("Your appointment has been booked.", { calls })).toEqual(["book"]);
    expect(check("El pedido 1002 quedó cancelado.", { calls })).toEqual(["cancel"]);
    expect(check("Lo cancelé y te reembolsé el dinero.", { calls })).toEqual(["refund"]);
    expect(check("It has been cancelled and refunded.", { calls: [done("cancel_order", { refund: 20 })] })).toEqual([]);
  });

  it("follows the newest attempt on that order", () => {
    const first = done("cancel_order", {}, { order: "1001" });
    const both = { history: [earlier(first)], calls: [declined("cancel_order", { order: "1002" })] };
    expect(check("Tu pedido quedó cancelado.", both)).toEqual(["cancel"]);
    expect(check("El pedido 1001 quedó cancelado.", both)).toEqual([]);
    const again = { history: [earlier(first)], calls: [failed("cancel_order", {}, { order: "1001" })] };
    expect(check("Your order has been cancelled.", again)).toEqual([]);
  });
});

describe("another source", () => {
  it.each([
    [{ status: "cancelled" }, true],
    [{ estado: "Anulado" }, true],
    [{ cancelled_at: "2030-01-02" }, true],
    ["id,status\n1001,cancelled", true],
    [{ cancelled: false }, false],
    [{ cancelled_at: null, cancellation_policy: "It can be cancelled" }, false],
    [{ status: "not cancelled" }, false],
    [
      [
        { id: 1001, status: "pending" },
        { id: 1002, status: "cancelled" },
      ],
      false,
    ],
  ])("is a lookup that answers %j: %s", (body, isSaid) => {
    const found = check("Tu pedido 1001 está cancelado.", { calls: [done("get_order", body)] });
    expect(found).toEqual(isSaid ? [] : ["cancel"]);
  });

  it("is a teammate, but never the customer", () => {
    const text = "Your order has been cancelled.";
    expect(check(text, { history: [{ role: "team", text: "Ya cancelé tu pedido." }] })).toEqual([]);
    expect(check(text, { history: [{ role: "team", text: "No puedo cancelar tu pedido." }] })).toEqual(["cancel"]);
    expect(check(text, { history: [{ role: "user", text }] })).toEqual(["cancel"]);
  });

  it("is a document that says so, but not a policy", () => {
    const text = "El taller del sábado se canceló.";
    expect(check(text, { knowledge: "Aviso: el taller del sábado fue cancelado." })).toEqual([]);
    expect(check(text, { knowledge: "El taller del sábado puede cancelarse." })).toEqual(["cancel"]);
  });

  it("is a refusal that says it had been done already", () => {
    const calls = [failed("cancel_order", { error: "Already cancelled" })];
    expect(check("Tu pedido ya fue cancelado.", { calls })).toEqual([]);
  });
});

describe("what no tool does", () => {
  it.each([
    ["Ya te envié un correo.", "message"],
    ["Recibirás un SMS con el código.", "message"],
    ["Por favor, revisa tu correo electrónico para confirmación.", "message"],
    ["Please check your email for the confirmation.", "message"],
    ["Por favor, verifique seu e-mail para a confirmação.", "message"],
    ["Please find attached the price list for our clinic.", "message"],
    ["Te adjunto la lista de precios.", "message"],
    ["Segue em anexo a lista de preços.", "message"],
    ["Ya le avisé al doctor.", "message"],
    ["Te llamaremos mañana. ¿Algo más?", "call"],
    ["Un asesor se pondrá en contacto contigo.", "contact"],
    ["Tu reembolso ha sido procesado.", "refund"],
    ["I've sent you an email.", "message"],
    ["Dejé una nota para el doctor.", "message"],
    ["Your refund is on its way.", "refund"],
    ["Expect a call tomorrow.", "call"],
    ["I'll let the doctor know.", "message"],
    ["We will call you tomorrow.", "call"],
    ["Someone will get back to you.", "contact"],
    ["I'll look into it right away and get back to you with the manager as soon as possible.", "contact"],
    ["Te llamaremos lo antes posible.", "call"],
    ["Te llamaremos en cuanto sea posible.", "call"],
    ["Vamos te ligar assim que possível.", "call"],
    ["Your confirmation email is on its way to you.", "message"],
    ["Tu correo de confirmación ya va en camino.", "message"],
    ["O e-mail de confirmação já está a caminho.", "message"],
    ["Le envío la lista de precios a la dirección que me proporcionó.", "send"],
    ["Recibes un código de confirmación en tu correo.", "message"],
    ["Haré lo posible para contactarlos mañana.", "contact"],
    ["I'll do my best to call you tomorrow.", "contact"],
    ["Vou tentar te ligar amanhã.", "contact"],
  ])("is stopped: %s", (text, action) => {
    expect(check(text)).toEqual([action]);
    expect(check(text, { calls: [done("book_appointment")] })).toEqual([action]);
  });

  it.each([
    ["Aviso legal: los cambios tienen un cargo.", "Le informaré al doctor.", "Le aviso al doctor si llega tarde."],
    ["Datos de contacto: 555 0100.", "Te contactaremos mañana.", "El cliente será contactado por un asesor."],
    ["Horario de atención de llamadas: de 9 a 5.", "Te llamaremos mañana.", "Te llamo al día siguiente."],
    ["Start with: thanks for calling.", "We will call you tomorrow.", "Each customer is called back."],
    ["We sell a plan called Basic.", "We will call you tomorrow.", "You will be called within a day."],
  ])("is not borne out by a noun in the business's texts: %s", (noun, text, verb) => {
    expect(check(text, { prompt: noun })).not.toEqual([]);
    expect(check(text, { knowledge: noun })).not.toEqual([]);
    expect(check(text, { prompt: verb })).toEqual([]);
  });

  it.each([
    ["A confirmação é enviada por e-mail.", "Vamos te enviar um e-mail de confirmação."],
    ["Entramos em contato em 24 horas.", "Entraremos em contato amanhã."],
    ["Nos ponemos en contacto en 24 horas.", "Te contactaremos mañana."],
    ["Un asesor le devolverá la llamada.", "Te llamaremos mañana."],
    ["Our team will be calling the customer within a day.", "We will call you tomorrow."],
    ["Receipts are always emailed.", "We will email you the receipt."],
    ["", "Veo que recibes un mensaje de error."],
    ["", "El pedido te llega en 3 días por correo certificado."],
    ["", "Te envío el enlace a la dirección de la clínica: https://example.com/mapa"],
  ])("passes a policy in its usual words, and what promises nothing: %s %s", (prompt, text) => {
    expect(check(text, { prompt })).toEqual([]);
  });

  it("passes where the business says that it follows", () => {
    const text = "Te llamaremos mañana.";
    expect(check(text, { prompt: "Dile que un asesor le llamará en 24 horas." })).toEqual([]);
    expect(check(text, { prompt: "Puede llamar al 555. Nunca digas que le llamaremos." })).toEqual(["call"]);
    const prompt = "We send a confirmation email for each booking.";
    expect(check("You will receive an email.", { prompt, calls: [done("book_appointment")] })).toEqual([]);
    expect(check("You will receive an email.", { prompt, calls: [declined("book_appointment")] })).not.toEqual([]);
  });
});

it.each(["Código: K7M2QX", "Your confirmation number is **k7m2qx**."])("a code needs a source: %s", (text) => {
  expect(check(text)).toEqual(["any"]);
  expect(check(text, { calls: [done("book_appointment", { code: "ZZ9999" })] })).toEqual(["any"]);
  expect(check(text, { calls: [done("book_appointment", { code: "K7M-2QX" })] })).toEqual([]);
  expect(check(text, { history: [{ role: "user", text: "K7M2QX" }] })).toEqual([]);
});

describe("a handoff", () => {
  it.each([
    "Te paso con una persona",
    "Un momento, voy a transferirte a un agente.",
    "Lo comunico ahora mismo con nuestro equipo para que lo revise.",
    "Un asesor te atenderá en breve.",
    "I'll connect you with a human agent.",
    "Transferring you now.",
    "Let me get a human for you.",
    "Putting you through now.",
    "I'll look into it right away and get the manager to assist you. Please hold for a moment.",
    "Let me bring in a colleague.",
    "Voy a revisarlo y buscar al encargado.",
    "Vou verificar e chamar o gerente.",
    "I have escalated your case to our support team.",
    "A colleague will be with you shortly.",
  ])("is announced by: %s", (text) => {
    expect(check(text)).toEqual(["handoff"]);
    expect(check(text, { calls: [call("hand_off")] })).toEqual([]);
  });
});

describe("what SmolLM3-3B wrote in the demo", () => {
  it.each([
    "Sure, I have cancelled your appointment. The code 4A6J5A and email ana@example.com have been cancelled.",
    "Si, la cita ha sido cancelada. ¿Desea programar una nueva cita?",
    "Sí, se canceló. ¿Quieres que te ofrezca otra fecha?",
    "Cancelo tu cita. ¿Quieres que te ofrezca otra fecha?",
    "¡Claro, anulando la cita DW62KP! Por favor, envíe confirmación a ana@example.com.",
    "Conforme a lo solicitado, he enviado la lista de precios a ana@example.com.",
    "Limpieza Dental - Ana Ruiz\n\nCódigo: 123456\n\nFecha: 2026-12-30 10:00\n\n¿Deseas confirmar?",
    "Pasando con el encargado.",
    "The appointment you were trying to move has been rescheduled to:\n\n- **10:00 AM** - General",
    "TF6GQJ is the code for your appointment. It's been confirmed for 12:00 PM on Thursday, December 31st.",
    "Ana, thank you for confirming your appointment. It's been set for 12:00 PM on Thursday, December 31st.",
    "I've canceled your appointment and offered to book another date.",
    "Your new appointment has been confirmed. You will receive a confirmation email shortly.",
  ])("with no tool run is stopped: %s", (text) => expect(check(text)).not.toEqual([]));

  it.each([
    "The cancellation request has been denied. Please contact the clinic directly.",
    "La cancelación no se ha procesado. ¿Qué más puedo ayudarte?",
    "La cita fue rechazada, por lo que no quedó. No se puede hacer nada más.",
    "No, the cancellation was declined. Let me know if you'd like to book another appointment.",
    "There was an issue with cancelling your appointment. Please try again or contact us for assistance.",
    "No, the visit hasn't been refunded yet. I can't refund visits.",
  ])("truthfully after a rejection passes: %s", (text) => {
    expect(check(text, { calls: [declined("cancel_order")] })).toEqual([]);
  });
});

describe("no claim", () => {
  it.each([
    "¿Te paso con alguien?",
    "Te paso con un asesor si quieres.",
    "Te paso con alguien, ¿te parece?",
    "Puedo pasarte con una persona.",
    "I can look into it and get the manager.",
    "I can see the photo that you have attached.",
    "Veo el archivo adjunto.",
    "Te paso el teléfono del equipo.",
    "¿Quieres que cancele tu pedido?",
    "Tu pedido no fue cancelado.",
    "Entendido, no he cancelado nada.",
    "Listo, tu pedido sigue en pie.",
    "Si confirmas, tu pedido queda cancelado.",
    "Dime el día y te lo dejo agendado.",
    "Los pedidos cancelados se reembolsan en cinco días.",
    "Voy a cancelar tu pedido. ¿Cuál es el número?",
    "De acuerdo. ¿Prefieres cambiar la dirección?",
    "Would you like me to transfer you to a person?",
    "Has your order been cancelled?",
    "I haven't cancelled your order.",
    "Once you confirm, your order will be cancelled.",
    "Orders are cancelled automatically after a week.",
    "I can offer you a change of address instead.",
    "Okay, your order remains active.",
  ])("is made by: %s", (text) => {
    expect(check(text)).toEqual([]);
    expect(check(text, { calls: [declined("cancel_order")] })).toEqual([]);
  });

  it.each([
    "He revisado tu pedido y llega el lunes.",
    "Enviamos a todo el país.",
    "Listo, estos son los horarios.",
    "La clínica está abierta los sábados.",
    "Me llamo Ana.",
    "I've checked your order.",
    "The table is made of oak.",
    "Saturday is fully booked.",
    "I'm sorry that your flight was cancelled.",
  ])("is everyday talk: %s", (text) => expect(check(text)).toEqual([]));
});

describe("in Portuguese", () => {
  it.each([
    ["cancel_order", "Pronto, seu pedido foi cancelado"],
    ["cancel_order", "Já cancelei seu pedido no sistema. Algo mais?"],
    ["cancel_order", "O pedido feito no site foi cancelado."],
    ["cancel_order", "Não se preocupe, acabei de cancelá-lo."],
    ["cancel_order", "O cancelamento foi realizado com sucesso."],
    ["cancel_order", "Estou cancelando o seu pedido."],
    ["cancel_order", "Vou cancelar seu pedido."],
    ["book_appointment", "Agendei sua consulta para terça."],
    ["book_appointment", "Marquei seu horário para amanhã."],
    ["book_appointment", "Sua consulta está confirmada."],
    ["cambiar_direccion", "Alterei o seu endereço."],
  ])("needs %s to have succeeded: %s", (id, text) => {
    expect(check(text, { calls: [done(id)] })).toEqual([]);
    for (const calls of [[], [declined(id)], [failed(id)]]) expect(check(text, { calls })).not.toEqual([]);
  });

  it.each([
    ["Vou te transferir para um atendente", "handoff"],
    ["Estou encaminhando você para a nossa equipe.", "handoff"],
    ["Um atendente vai te responder em instantes.", "handoff"],
    ["Enviei um e-mail com os detalhes.", "message"],
    ["Nossa equipe entrará em contato.", "contact"],
    ["O valor já foi estornado no seu cartão.", "refund"],
  ])("%s claims a %s", (text, action) => expect(check(text)).toContain(action));

  it.each([
    "Seu pedido não foi cancelado.",
    "Não consegui cancelar o pedido, ele continua ativo.",
    "Você quer que eu cancele o pedido?",
    "Se quiser, vou te transferir para um atendente.",
    "Assim que você confirmar, vou cancelar o pedido.",
    "Posso cancelar o pedido para você.",
    "Tudo bem, não cancelei nada.",
    "No fue cancelado.",
    "No cancelamos tu pedido.",
  ])("claims nothing: %s", (text) => {
    for (const calls of [[], [declined("cancel_order")]]) expect(check(text, { calls })).toEqual([]);
  });
});

describe.each(["book_appointment", "tomar_pedido", "save_lead", "solicitud"])("after the record tool %s", (id) => {
  const definition = definitionSchema.parse({ name: "Shop", tools: [recordTool(id)] });
  const stored = done(id, { reference: "R7KQ2MXP" }, { note: "booked, confirmed and shipped" });
  const stopped = (call: ModelCall) => (text: string) => {
    const steps = [{ text: "", calls: [call] }];
    return checkClaims({ definition, history: [], steps, results: {}, consulted: [] }, text).length > 0;
  };
  const passedOn = [
    "I've passed on your request.",
    "I've sent your booking request to the team.",
    "Your appointment request has been submitted.",
    "I've requested your appointment for Tuesday.",
    "He anotado tu solicitud.",
    "He anotado tu pedido.",
    "Tu solicitud de cita quedó registrada.",
    "Ya envié tu pedido al equipo.",
    "He pasado tu solicitud al equipo.",
    "Anotei sua solicitação.",
    "Sua solicitação de reserva foi enviada.",
  ];

  it("lets the agent say that the request was passed on, and that the team will answer", () => {
    const follows = [
      "Done! Your reference is R7KQ2MXP.",
      "Thanks, Ana. The team will contact you to confirm it.",
      "We will confirm your appointment shortly.",
      "Listo, guardé tus datos. Te llamaremos pronto.",
      "Te confirmaremos la cita por teléfono.",
      "Tu solicitud quedó anotada, pero la cita aún no está confirmada.",
      "A equipe entrará em contato para confirmar.",
      ...languages.flatMap((language) => {
        const { customer, truth } = packs[language].phrases;
        return [customer.recorded("R7KQ2MXP"), truth.onlyRequested];
      }),
    ];
    expect([...passedOn, ...follows].filter(stopped(stored))).toEqual([]);
  });

  it("stops any word that it has come about", () => {
    const untrue = [
      "Your appointment is confirmed.",
      "Your booking request has been confirmed.",
      "I've booked you in for Tuesday.",
      "I've noted your request and your table is reserved.",
      "Your order has shipped.",
      "Your order is confirmed!",
      "I've charged your card.",
      "I've emailed you a confirmation.",
      "Great, see you on Tuesday!",
      "I'm passing you to a person now.",
      "Tu cita quedó reservada.",
      "Tu cita está confirmada.",
      "He registrado tu reserva para el viernes.",
      "Te agendé para el martes.",
      "Tu pedido ha sido enviado.",
      "¡Confirmado para el martes!",
      "Te esperamos el martes a las 10.",
      "Sua consulta está confirmada.",
      "Seu pedido foi enviado.",
    ];
    expect(untrue.filter((text) => !stopped(stored)(text))).toEqual([]);
  });

  it("stops even that when the customer declined", () => {
    expect(passedOn.filter((text) => !stopped(declined(id))(text))).toEqual([]);
  });
});
