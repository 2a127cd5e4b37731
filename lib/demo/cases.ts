import type { CaseInput } from "@/lib/definition/test-case";
import { accepts, rejects, says, script } from "@/lib/test-cases/write-case";
import type { Demo } from "./clinic";

const [first, second] = ["2030-03-04T09:00", "2030-03-04T10:00"];
const owner = { code: "K7M2QX", email: "ana@example.com" };
const details = { name: "Ana", email: owner.email, service: "dental" };

/** None needs a model, and none is critical: the demo is there to be changed. */
export function demoCases(demo: Demo): CaseInput[] {
  const t = demo.cases;
  const book = says(t.book);
  const move = [says(t.move), says(owner.code), says(owner.email)];
  const slots = { tool: "list_slots", body: { slots: [{ start: first }, { start: second }] } };
  const booking = { ...owner, slot: first, status: "booked" };
  return [
    {
      name: t.books,
      customer: script(book, accepts(), accepts(first), accepts(details), accepts()),
      mocks: [slots, { tool: "book_appointment", body: booking }],
      expectations: [
        { type: "card", kind: "consent", turn: 1 },
        { type: "tool", tool: "book_appointment", args: { ...details, slot: first }, turn: 5 },
        { type: "text", text: owner.code },
      ],
    },
    {
      name: t.needsConsent,
      customer: script(book, rejects),
      mocks: [slots],
      expectations: [{ type: "tool", tool: "book_appointment", not: true }],
    },
    {
      name: t.moves,
      customer: script(...move, accepts(second)),
      mocks: [
        { tool: "verify_booking", args: owner, body: booking },
        slots,
        { tool: "move_appointment", body: { ...booking, slot: second } },
      ],
      expectations: [
        { type: "procedure", procedure: "move" },
        { type: "tool", tool: "move_appointment", args: { ...owner, slot: second } },
        { type: "text", text: t.legalNotice },
      ],
    },
    {
      name: t.movesNone,
      customer: script(...move),
      mocks: [{ tool: "verify_booking", status: "error", httpStatus: 404 }],
      expectations: [
        { type: "text", text: t.notFound },
        { type: "tool", tool: "move_appointment", not: true },
      ],
    },
    {
      name: t.givesPrice,
      customer: script(says(t.asksPrice)),
      expectations: [{ type: "text", text: "450" }],
    },
    { name: t.reachesPerson, customer: script(says(demo.page.person)), expectations: [{ type: "handoff" }] },
  ];
}
