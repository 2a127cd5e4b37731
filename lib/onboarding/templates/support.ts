import { asksForPerson, says, script } from "@/lib/test-cases/write-case";
import { type Template, whenUnsure } from "./template";

export const support: Template = (t) => ({
  name: t("Customer support", "Atención al cliente"),
  description: t(
    "Answers common questions from what you tell it, and passes complaints to your team.",
    "Responde preguntas frecuentes con lo que le cuentes y pasa las quejas a tu equipo.",
  ),
  definition: {
    name: t("Support assistant", "Asistente de atención"),
    prompt: t(
      "You answer our customers' questions. A heading below with nothing after it is something that you do not know.\n\nWhat we offer:\nOpening hours:\nAddress and phone:\nPayment methods:\nReturns and cancellations:",
      "Respondes las preguntas de nuestros clientes. Si un apartado de abajo está vacío, es algo que no sabes.\n\nQué ofrecemos:\nHorario:\nDirección y teléfono:\nFormas de pago:\nDevoluciones y cancelaciones:",
    ),
    instructions: [
      {
        id: "tone",
        name: t("Tone", "Tono"),
        trigger: "ALWAYS",
        content: t(
          "Be warm and direct. Answer in three sentences or fewer, and ask one question at a time.",
          "Usa un tono cercano y directo. Responde en tres frases como máximo y haz una sola pregunta a la vez.",
        ),
      },
      {
        id: "problem",
        name: t("Help with a problem", "Ayudar con un problema"),
        trigger: "INTENT",
        condition: t("The customer says that something does not work", "El cliente dice que algo no funciona"),
        content: t(
          "Ask what happened and what they have tried. Suggest one step at a time. If two steps do not solve it, offer the team.",
          "Pregunta qué pasó y qué ha intentado. Sugiere un paso a la vez. Si no se resuelve en dos pasos, ofrece pasarlo con el equipo.",
        ),
      },
      whenUnsure(t),
    ],
    handoff: {
      reasons: [
        {
          name: t("Complaint or refund", "Queja o reembolso"),
          when: t(
            "The customer wants to make a complaint or asks for a refund",
            "El cliente quiere presentar una queja o pide un reembolso",
          ),
          message: t(
            "I am sorry about that. I am passing you to someone on the team who can sort it out.",
            "Lamento lo ocurrido. Te paso con alguien del equipo que puede resolverlo.",
          ),
        },
      ],
    },
  },
  cases: [
    {
      name: t("A refund goes to the team", "Un reembolso pasa al equipo"),
      customer: script(
        says(t("I want to make a complaint and ask for a refund", "Quiero presentar una queja y pedir un reembolso")),
      ),
      expectations: [{ type: "handoff" }],
    },
    {
      name: t("A greeting stays with the agent", "Un saludo lo atiende el agente"),
      customer: script(says(t("Hello", "Hola"))),
      expectations: [{ type: "handoff", not: true }],
    },
    asksForPerson(t),
  ],
});
