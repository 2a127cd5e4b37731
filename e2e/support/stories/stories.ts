// Conversations that are played through the real routes, each with what its author expects the results to say of it.
import { type Api, ok } from "@/e2e/support/api";
import type { Customer } from "@/e2e/support/customer";
import { calls, gate } from "@/e2e/support/definitions";
import { chunk, type ProviderHandler } from "@/e2e/support/provider";
import { purposeOf, reading } from "@/e2e/support/readings";
import { routeTo, transferTo } from "@/e2e/support/workflow";
import { askThoseWhoFinished } from "@/lib/inbox/timers";

export const HOURS_QUESTION = "When do you open?";
export const UNKNOWN_QUESTION = "Do you sell gift vouchers?";
/** Of the 100 input tokens of each answer to the question about hours. */
export const CACHED_TOKENS = 40;

const ask = (variable: string) => ({ type: "ask", variable, question: `How many ${variable}?`, expect: "number" });

export const deskDefinition = (specialistId: string) => ({
  prompt: "Help.",
  routes: [routeTo(specialistId, "Billing")],
  tools: [{ id: "lead", kind: "record", description: "Takes a lead", parameters: { type: "object", properties: {} } }],
  instructions: [gate("lead", { type: "confirm" })],
  procedures: [
    {
      ...{ id: "book", name: "Booking", type: "structured", trigger: "Book" },
      steps: [ask("guests"), ask("nights"), { type: "say", text: "Noted." }],
    },
  ],
  handoff: { reasons: [{ name: "Complaint", when: "They complain" }] },
});

export const modelFor =
  (specialistId: string): ProviderHandler =>
  (request) => {
    if (purposeOf(request) === "understand") return reading({ wants: "cancel" });
    if (request.last.role === "tool" || request.system.startsWith("You are Billing")) return { text: "Fine." };
    const text = String(request.last.content).split("\n").at(-1);
    if (text === "call me") return calls("lead");
    if (text === "book") return calls("start_procedure", { id: "book" });
    if (text === "my invoice") return transferTo(specialistId);
    if (text === "I complain") return calls("hand_off", { reason: "Complaint", summary: "" });
    if (text === UNKNOWN_QUESTION) return { text: "I don't know." };
    if (text !== HOURS_QUESTION) return { text: "You are welcome." };
    const usage = {
      prompt_tokens: 100,
      completion_tokens: 10,
      prompt_tokens_details: { cached_tokens: CACHED_TOKENS },
    };
    return { chunks: [chunk({ content: "At nine." }), chunk({}, "stop"), { choices: [], usage }, "[DONE]"] };
  };

export function actionsOf(customer: Customer, team: Api) {
  const at = () => `/conversations/${customer.conversationId}`;
  return {
    async say(...texts: string[]) {
      for (const text of texts) await customer.say(text);
    },
    answerCard: async (status: string) => customer.answer((await customer.say("call me")).card, status),
    async thumbDown(text: string) {
      const { messageId } = await customer.say(text);
      await ok(customer.api.put(`/chat${at()}/ratings/${messageId}`, { rating: "down" }));
    },
    async part(satisfaction: "up" | "down") {
      await customer.say("Thanks, bye");
      await askThoseWhoFinished();
      await ok(customer.api.put(`/chat${at()}/satisfaction`, { satisfaction }));
    },
    reply: () => ok(team.post(`${at()}/replies`, { text: "I'm here." })),
    move: (status: string) => ok(team.patch(at(), { status })),
    undo: () => ok(team.post(`${at()}/undo`)),
  };
}

type Actions = ReturnType<typeof actionsOf>;

export type Story = {
  steps: ((actions: Actions) => Promise<unknown>)[];
  ends: "resolved" | "handedOff" | "abandoned";
  /** Its ending is known at once, with no day of silence. */
  isClosed?: true;
  said?: "helped" | "notHelped";
  /** What became of its handoff. */
  team?: "silent" | "replied" | "resolved";
  records?: number;
  reachesSpecialist?: true;
};

type Step = Story["steps"][number];

const say =
  (...texts: string[]): Step =>
  (actions) =>
    actions.say(...texts);
const [accept, reject] = [
  (actions: Actions) => actions.answerCard("accepted"),
  (actions: Actions) => actions.answerCard("rejected"),
];
const helped: Step = (actions) => actions.part("up");
const notHelped: Step = (actions) => actions.part("down");
const thumbDown: Step = (actions) => actions.thumbDown(HOURS_QUESTION);
const reply: Step = (actions) => actions.reply();
const resolve: Step = (actions) => actions.move("resolved");
const giveBack: Step = (actions) => actions.move("agent");
const undo: Step = (actions) => actions.undo();
const complain = say("I complain");

export const stories: Story[] = [
  { steps: [say(HOURS_QUESTION)], ends: "resolved" },
  { steps: [accept], ends: "resolved", records: 1 },
  { steps: [reject], ends: "resolved" },
  { steps: [say("book", "2", "3")], ends: "resolved" },
  { steps: [say("call me", HOURS_QUESTION)], ends: "resolved" },
  { steps: [thumbDown, accept], ends: "resolved", records: 1 },
  { steps: [say("my invoice")], ends: "resolved", reachesSpecialist: true },
  { steps: [say(HOURS_QUESTION), resolve], ends: "resolved", isClosed: true },
  { steps: [say(UNKNOWN_QUESTION), helped], ends: "resolved", isClosed: true, said: "helped" },

  { steps: [say("call me")], ends: "abandoned" },
  { steps: [say("call me"), resolve], ends: "abandoned", isClosed: true },
  { steps: [say("book", "2")], ends: "abandoned" },
  { steps: [say("book"), resolve], ends: "abandoned", isClosed: true },
  { steps: [say("book", "forget the whole thing")], ends: "abandoned" },
  { steps: [say(UNKNOWN_QUESTION, "Thanks")], ends: "abandoned" },
  { steps: [thumbDown], ends: "abandoned" },
  { steps: [say(HOURS_QUESTION), notHelped], ends: "abandoned", isClosed: true, said: "notHelped" },

  { steps: [complain], ends: "handedOff", team: "silent" },
  { steps: [complain, reply, reply], ends: "handedOff", team: "replied" },
  { steps: [accept, complain, reply, resolve], ends: "handedOff", team: "resolved", records: 1 },
  { steps: [complain, reply, resolve, undo], ends: "handedOff", team: "replied" },
  {
    steps: [complain, reply, giveBack, say(HOURS_QUESTION), helped],
    ends: "handedOff",
    team: "replied",
    said: "helped",
  },
  { steps: [say(HOURS_QUESTION), reply, resolve], ends: "handedOff" },
];
