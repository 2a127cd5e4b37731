import { describe, expect, it } from "vitest";
import { groupQuestions } from "./group";
import { stripQuestion, stripReply } from "./strip/strip";
import { type Said, teamAnswer } from "./team-answer";

const published = "Estamos en Calle Serrano 41. Teléfono 915 55 01 42, citas@aurora.example.";

describe("stripping", () => {
  it.each([
    ["Hola Marta, sí, enviamos por 9,90 €. Un saludo, Laura", "Sí, enviamos por 9,90 €."],
    ["Estimado Sr. Núñez:\n\nAbrimos de 9.00-15.00.\n\nAtentamente,\nLaura\nRecepción", "Abrimos de 9.00-15.00."],
    ["Soy Laura, del equipo de ventas. Cuesta $ 1.250.000. ¿Algo más?", "Cuesta $ 1.250.000."],
    ["hola rosa, lo hay en rosa", "Lo hay en rosa"],
    ["Tu pedido 48213 sale hoy. Tardan 2 días.", "Tardan 2 días."],
    ["Llama al +34 915550142 o al 612 34 56 78.", "Llama al +34 915550142 o al […]."],
    ["De citas@aurora.example a lu@x.example.", "De citas@aurora.example a […]."],
    ["En Calle Serrano 41, no en Avenida de la Paz 12, 3º B.", "En Calle Serrano 41, no en […]."],
    ["Refunds to 4111 1111 1111 1111 or ES91 2100 0418 4502 0005 1332 are free.", "Refunds to […] or […] are free."],
    ["Con diabetes tipo 2 y •••• se puede.", "Con […] y […] se puede."],
    ["Oi, Fernanda! O CPF 123.456.789-09 serve. Abraços", "O CPF […] serve."],
    ["Sí, Visa, Mastercard y Amex.", "Sí, Visa, Mastercard y Amex."],
    ["Hi, one moment please", ""],
  ])("%j", (reply, stripped) => {
    expect(stripReply(reply, { names: ["Laura Pérez", "Rosa"], values: ["Diabetes tipo 2"], published })).toBe(
      stripped,
    );
  });

  it.each([
    "Delivery takes 2 days either way.",
    "La reserva es 100% reembolsable.",
    "Plaza de garaje por 80 al mes. El precio final 1500 con IVA. Vale 15000.",
  ])("leaves %j alone", (reply) => expect(stripReply(reply)).toBe(reply));

  it.each([
    ["Hola, soy Ana Cruz, mi DNI es 30.123.456, ¿atienden por OSDE?", "¿Atienden por OSDE?"],
    ["me llamo pedro salas, vivo en carrera 15 # 93-47, hacen domicilios?", "Hacen domicilios?"],
    ["Hi, I'm Tom. My number is (415) 555-0188. Do you ship to Alaska? Thanks!", "Do you ship to Alaska?"],
    ["¿Envían a Calle Mayor 5?", "¿Envían a […]?"],
  ])("%j", (question, stripped) => expect(stripQuestion(question)).toBe(stripped));
});

it("groups wordings of one question, and keeps apart another place, product or a price", async () => {
  const groups = [
    ["¿Hacen envíos a Canarias?", "hola, envían a las canarias?"],
    ["¿Hacen envíos a Portugal?"],
    ["¿Cuánto cuesta un implante?", "precio de los implantes"],
    ["¿Hacen implantes?"],
    ["¿Cuánto cuesta la ortodoncia?"],
  ].map((wordings) => wordings.map((question) => ({ question })));
  expect(await groupQuestions(groups.flat())).toEqual(groups);
});

describe("the team's answer", () => {
  const answerIn = (...lines: string[]) => {
    const said = ["user Do you have parking?", "assistant -", ...lines].map((line, place) => {
      const [role, ...words] = line.split(" ");
      return { id: String(place), role, text: words.join(" ") } as Said;
    });
    return teamAnswer(said, "1", "Do you have parking?", {});
  };

  it("comes after what only holds the line or asks back, and stops where the customer's own case starts", () => {
    const waiting = ["user Can I talk to a person?", "team Hi, one moment", "team Which branch?", "user North"];
    const then = ["user ok, book me in", "team Done, Tuesday at five."];
    expect(answerIn(...waiting, "team Yes, behind the building.", "team It is free.", ...then)).toBe(
      "Yes, behind the building.\nIt is free.",
    );
  });

  it("is not the answer to another question", () => {
    const other = ["user Are dogs allowed?", "assistant -"];
    expect(answerIn(...other, "team Yes, on a lead.")).toBeUndefined();
    expect(answerIn(...other, "team Parking is free.", "team Dogs must be on a lead.")).toBe("Parking is free.");
  });
});
