import { writeReference } from "@/lib/definition/procedures/references";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import type { Language } from "@/lib/language/languages";
import { intents } from "./examples";
import { PRICE_LIST_ID } from "./price-list";

export function demoProcedures(language: Language): DefinitionInput["procedures"] {
  const t = (es: string, en: string) => ({ es, en })[language];
  const say = (es: string, en: string): Step => ({ type: "say", text: t(es, en) });
  const onStatus = (status: number, steps: Step[]): Step[] => [
    {
      type: "branch",
      cases: [{ when: { variable: "error.status", op: "eq", value: status }, steps }],
      otherwise: [{ type: "handoff", reason: t("La agenda no responde", "The diary is not answering") }],
    },
  ];

  const identify: Step[] = [
    { type: "ask", variable: "code", question: t("¿Cuál es el código de tu cita?", "What is your booking code?") },
    {
      type: "ask",
      variable: "email",
      expect: "email",
      question: t("¿Con qué correo la agendaste?", "Which email did you book with?"),
    },
    {
      type: "tool",
      tool: "verify_booking",
      input: { code: "{{code}}", email: "{{email}}" },
      saveAs: "booking",
      onError: onStatus(404, [
        say("No encuentro una cita con ese código y ese correo.", "I can't find a booking with that code and email."),
        { type: "retry", variable: "code" },
      ]),
    },
  ];

  const move: Step[] = [
    { type: "call", procedure: "identify" },
    {
      type: "branch",
      cases: [
        {
          when: { variable: "booking.status", op: "eq", value: "cancelled" },
          steps: [
            say(
              "Esa cita está cancelada. Si quieres, puedes agendar una nueva.",
              "That appointment is cancelled. You can book a new one if you like.",
            ),
            { type: "end" },
          ],
        },
      ],
    },
    { type: "tool", tool: "list_slots", saveAs: "diary" },
    {
      type: "card",
      action: {
        type: "select",
        name: "slot",
        onReject: "continue",
        message: t(
          "Tu cita es el {{booking.slot | datetime}}. ¿A qué horario la pasamos?",
          "Your appointment is on {{booking.slot | datetime}}. When shall I move it to?",
        ),
        options: {
          from: "diary.slots",
          value: "{{item.start}}",
          label: "{{item.start | datetime}}",
          description: "{{item.start | weekday | capitalize}}",
        },
      },
    },
    {
      type: "tool",
      tool: "move_appointment",
      input: { slot: "{{slot}}" },
      saveAs: "moved",
      // Going back to the lookup, not just to the card, takes the lost slot off the list.
      onError: onStatus(409, [
        say("Alguien acaba de tomar ese horario.", "Someone has just taken that time."),
        { type: "retry", variable: "diary" },
      ]),
    },
    say(
      "Listo: tu cita queda para el {{moved.slot | datetime}}.",
      "Done: your appointment is now on {{moved.slot | datetime}}.",
    ),
    say(
      "Aviso legal: los cambios con menos de 24 horas de antelación pueden generar un cargo, según las condiciones del servicio.",
      "Legal notice: changes made less than 24 hours ahead may carry a charge, under our terms of service.",
    ),
  ];

  const prices = writeReference("kb", PRICE_LIST_ID);
  const book = writeReference("tool", "book_appointment");
  const { condition: trigger, examples } = intents[language].move;
  return [
    {
      id: "move",
      type: "structured",
      name: t("Cambiar mi cita", "Move my appointment"),
      trigger,
      examples,
      steps: move,
    },
    {
      id: "identify",
      type: "structured",
      name: t("Comprobar la identidad", "Check identity"),
      trigger: "",
      steps: identify,
    },
    {
      id: "first-visit",
      type: "free",
      name: t("Orientar en la primera visita", "Guide a first visit"),
      trigger: t(
        "Nunca he ido y no sé qué servicio me conviene",
        "I've never been and don't know which service suits me",
      ),
      body: t(
        `1. Pregunta qué le trae a la clínica, sin pedir detalles médicos.\n2. Sugiere un servicio y di su precio según ${prices}. Si duda, sugiere medicina general.\n3. Pídele llegar diez minutos antes, con una identificación.\n4. Si quiere agendar, usa ${book}.`,
        `1. Ask what brings them to the clinic, without asking for medical details.\n2. Suggest a service and give its price from ${prices}. If in doubt, suggest general medicine.\n3. Ask them to arrive ten minutes early, with an ID.\n4. If they want to book, use ${book}.`,
      ),
    },
  ];
}
