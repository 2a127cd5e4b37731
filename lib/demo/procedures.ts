import { writeReference } from "@/lib/definition/procedures/references";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import type { Demo } from "./clinic";
import { PRICE_LIST_ID } from "./price-list";

export function demoProcedures(demo: Demo): DefinitionInput["procedures"] {
  const t = demo.procedures;
  const say = (text: string): Step => ({ type: "say", text });
  const onStatus = (status: number, steps: Step[]): Step[] => [
    {
      type: "branch",
      cases: [{ when: { variable: "error.status", op: "eq", value: status }, steps }],
      otherwise: [{ type: "handoff", reason: t.diaryDown }],
    },
  ];

  const identify: Step[] = [
    { type: "ask", variable: "code", question: t.askCode },
    {
      type: "ask",
      variable: "email",
      expect: "email",
      question: t.askEmail,
    },
    {
      type: "tool",
      tool: "verify_booking",
      input: { code: "{{code}}", email: "{{email}}" },
      saveAs: "booking",
      onError: onStatus(404, [say(t.notFound), { type: "retry", variable: "code" }]),
    },
  ];

  const move: Step[] = [
    { type: "call", procedure: "identify" },
    {
      type: "branch",
      cases: [
        {
          when: { variable: "booking.status", op: "eq", value: "cancelled" },
          steps: [say(t.isCancelled), { type: "end" }],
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
        message: t.askSlot,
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
      onError: onStatus(409, [say(t.slotTaken), { type: "retry", variable: "diary" }]),
    },
    say(t.moved),
    say(t.legalNotice),
  ];

  const prices = writeReference("kb", PRICE_LIST_ID);
  const book = writeReference("tool", "book_appointment");
  const { condition: trigger, examples } = demo.intents.move;
  return [
    {
      id: "move",
      type: "structured",
      name: t.moveName,
      trigger,
      examples,
      steps: move,
    },
    {
      id: "identify",
      type: "structured",
      name: t.identifyName,
      trigger: "",
      steps: identify,
    },
    {
      id: "first-visit",
      type: "free",
      name: t.firstVisitName,
      trigger: t.firstVisitTrigger,
      body: t.firstVisit(prices, book),
    },
  ];
}
