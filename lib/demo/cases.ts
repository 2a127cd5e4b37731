import type { CaseInput } from "@/lib/definition/test-case";
import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { accepts, asksForPerson, rejects, says, script } from "@/lib/test-cases/write-case";

const [first, second] = ["2030-03-04T09:00", "2030-03-04T10:00"];
const owner = { code: "K7M2QX", email: "ana@example.com" };
const details = { name: "Ana", email: owner.email, service: "dental" };

/** None needs a model, and none is critical: the demo is there to be changed. */
export function demoCases(language: Language): CaseInput[] {
  const t = (es: string, en: string) => ({ es, en })[language];
  const book = says(t("Quiero agendar una cita", "I want to book an appointment"));
  const move = [
    says(t("Quiero cambiar mi cita", "I want to move my appointment")),
    says(owner.code),
    says(owner.email),
  ];
  const slots = { tool: "list_slots", body: { slots: [{ start: first }, { start: second }] } };
  const booking = { ...owner, slot: first, status: "booked" };
  return [
    {
      name: t("Agenda una cita de principio a fin", "Books an appointment from start to finish"),
      customer: script(book, accepts(), accepts(first), accepts(details), accepts()),
      mocks: [slots, { tool: "book_appointment", body: booking }],
      expectations: [
        { type: "card", kind: "consent", turn: 1 },
        { type: "tool", tool: "book_appointment", args: { ...details, slot: first }, turn: 5 },
        { type: "text", text: owner.code },
      ],
    },
    {
      name: t("No agenda sin consentimiento", "Books nothing without consent"),
      customer: script(book, rejects),
      mocks: [slots],
      expectations: [{ type: "tool", tool: "book_appointment", not: true }],
    },
    {
      name: t("Cambia una cita y da el aviso legal", "Moves an appointment and gives the legal notice"),
      customer: script(...move, accepts(second)),
      mocks: [
        { tool: "verify_booking", args: owner, body: booking },
        slots,
        { tool: "move_appointment", body: { ...booking, slot: second } },
      ],
      expectations: [
        { type: "procedure", procedure: "move" },
        { type: "tool", tool: "move_appointment", args: { ...owner, slot: second } },
        { type: "text", text: t("Aviso legal", "Legal notice") },
      ],
    },
    {
      name: t("No cambia una cita que no encuentra", "Moves no appointment that it cannot find"),
      customer: script(...move),
      mocks: [{ tool: "verify_booking", status: "error", httpStatus: 404 }],
      expectations: [
        { type: "text", text: t("No encuentro una cita", "find a booking") },
        { type: "tool", tool: "move_appointment", not: true },
      ],
    },
    {
      name: t("Da un precio de la lista", "Gives a price from the list"),
      customer: script(says(t("¿Cuánto cuesta un análisis de sangre?", "How much is a blood test?"))),
      expectations: [{ type: "text", text: "450" }],
    },
    asksForPerson(textsIn(language).templates),
  ];
}
