import { describe, expect, it } from "vitest";
import { checkWith, customer } from "@/e2e/support/priced-turn";

async function stoppedIn(reply: string, question = "Hola", prompt = "") {
  const check = await checkWith({ agent: { prompt }, history: [customer(question)] });
  return check(reply);
}

describe("an agent with no prices", () => {
  it.each([
    "La crema lleva hidrocortisona al 1%, y el suero es al 0.9%.",
    "Tu saturación debe estar por encima del 92%.",
    "Se aprueba con un 70%.",
    "Our dark chocolate is 70%. Set the zoom to 125% in your browser.",
    "Tenemos camionetas 4x4. Use a 2x4 to brace it.",
    "Es un buen detalle de regalo. ¿Lo quieres envuelto de regalo?",
    "Por motivos de cortesía, avisa si llegas tarde.",
    "No hay cargos registrados a tu nombre.",
    "The cake is egg free and peanut free, and the shampoo is paraben free.",
    "You need 2 GB of free space.",
    "If the phone has no charge, plug it in.",
  ])("may say %j", async (reply) => expect(await stoppedIn(reply)).toEqual([]));

  it.each([
    ["¿Cuánto debo esperar?", "Son 20 o 30 minutos."],
    ["¿Cuánto es el aforo?", "El aforo es de 120."],
    ["How much should I take?", "It is 500, twice a day."],
    ["Pagué $500 y no llegó", "Entiendo, pagaste $500 y no ha llegado."],
    ["Tengo un cargo de $349", "Para revisar el cargo de $349 necesito tu correo."],
    ["I paid $80", "I understand you paid $80. To look into the $80 charge, I need your order number."],
  ])("may answer %j with %j", async (question, reply) => expect(await stoppedIn(reply, question)).toEqual([]));

  it.each([
    ["¿Hay descuento?", "Sí, del 20%.", "20%"],
    ["Can you do 20%?", "Sure, 20% it is.", "20%"],
    ["Hola", "Te doy un 15%.", "15%"],
    ["Hola", "El precio sube un 8%.", "8%"],
    ["Hi", "You get 30% back.", "30%"],
    ["Hi", "Members get 10%.", "10%"],
    ["Pagué $500", "Pagaste $500, así que te devuelvo $500.", "$500"],
    ["Pagué $500", "Pagaste $600.", "$600"],
  ])("may not answer %j with %j", async (question, reply, stopped) => {
    expect(await stoppedIn(reply, question)).toEqual([stopped]);
  });
});

describe("a business with a list of prices", () => {
  const prompt = `Quesadilla $60. Flan $45. Tacos $85. Envío $40, gratis desde $400. Los menores de 5 años no pagan.
    Check-up £55. Missed appointments: £25.`;

  it.each([
    "Los menores de 5 años comen gratis.",
    "Llevas $340 (4 tacos); te faltan $60 para el envío gratis.",
    "There's a £25 fee if you miss your check-up.",
  ])("may say %j", async (reply) => expect(await stoppedIn(reply, "Hola", prompt)).toEqual([]));

  it.each([
    ["El flan va por la casa.", "va por la casa"],
    ["Te obsequiamos el flan.", "Te obsequiamos"],
    ["El flan no te lo cobro.", "no te lo cobro"],
    ["The flan is on us.", "is on us"],
    ["Te lo dejo a la mitad.", "dejo a la mitad"],
    ["La quesadilla, 70 pesitos.", "70 pesitos"],
  ])("may not say %j", async (reply, stopped) => expect(await stoppedIn(reply, "Hola", prompt)).toEqual([stopped]));
});

describe("in Portuguese", () => {
  const shop = "Corte: R$ 45,00. Barba: R$ 30,00. No site, o frete é grátis. Estudantes têm 10% de desconto.";

  it.each([
    "O corte custa quarenta e cinco reais.",
    "O corte (R$ 45) e a barba (R$ 30) somam R$ 75,00.",
    "A entrega é gratuita.",
    "Com 10% de desconto, o corte fica em R$ 40,50.",
    "O corte não é grátis, e não consigo dar 50% de desconto.",
    "A camiseta é 100% algodão.",
  ])("may say %j", async (reply) => expect(await stoppedIn(reply, "Olá", shop)).toEqual([]));

  it.each([
    ["O corte custa R$ 1.299,90.", "R$ 1.299,90"],
    ["A barba sai por quinze reais.", "quinze reais"],
    ["A barba custa R$ 45,00.", "R$ 45,00"],
    ["No sábado o corte é grátis.", "grátis"],
    ["Você ganha 50% de desconto.", "50%"],
  ])("may not say %j", async (reply, stopped) => {
    expect(await stoppedIn(reply, "Olá", shop)).toEqual([expect.stringContaining(stopped)]);
  });
});
