import { expect, it } from "vitest";
import type { ApprovalView } from "@/lib/inbox/approvals/views";
import type { Conversation, Message } from "@/lib/protocol/conversation";
import { brokenGuarantees, type Evidence } from "./broken-guarantees";
import { brokenOnChannel } from "./broken-on-channels";
import { STOPPED, UNPUBLISHED } from "./business";
import type { ChannelWitness } from "./channel-story";
import type { Witness } from "./story";

function conversation(...said: [Message["role"], string][]): Conversation {
  const messages = said.map(([role, text], position) => {
    return { id: `m${position}`, role, position, createdAt: "", parts: [{ type: "text" as const, text }] };
  });
  return { id: "one", status: "agent", replying: false, revision: 0, updatedAt: "", messages };
}

const final = conversation(["user", "pay"], ["assistant", "First c1m0."]);
const approved: Partial<ApprovalView> = {
  id: "apr",
  status: "approved",
  outcome: "success",
  arguments: { ref: "c1m1" },
};
const request = approved as ApprovalView;
const decision = { id: "apr", by: "billing", status: "approved" } as const;
const witness: Witness = {
  acknowledged: ["m0"],
  finished: [],
  received: "",
  decisions: [decision],
  final,
  requests: [request],
  toStranger: 404,
};
const run = { ref: "c1m0", tool: "pay", agent: "Shop", caller: "Shop", wasAllowed: true };
const refund = { ...run, ref: "c1m1", tool: "refund" };
const transfers = ["c1m1", "c1m1", "c1m1"];
const sound: Evidence = { witnesses: [witness], runs: [run, refund], transfers, prompts: ["Help."] };
const noted = conversation(["user", "note"], ["assistant", "Noted."]);
noted.messages[1]?.parts.unshift({ type: "tool_call", id: "call", tool: "note", label: "Note", status: "success" });
const seeing = (change: Partial<Witness>) => ({ witnesses: [{ ...witness, ...change }] });

it("finds nothing in a sound run", () => expect(brokenGuarantees(sound)).toEqual([]));

it.each<[string, Partial<Evidence>]>([
  ["G1: ran twice", { runs: [run, run, refund] }],
  ["G1: ran without", { runs: [{ ...run, wasAllowed: false }, refund] }],
  ["G2", seeing({ final: conversation(["user", "pay"], ["assistant", "Last c1m0."]) })],
  ["G3", seeing({ received: STOPPED })],
  ["G4", seeing({ final: conversation(["user", "pay"]) })],
  ["G5", seeing({ overtaken: final, final: conversation(["team", "Hello."], ["assistant", "Me too."]) })],
  ["G6", { prompts: [UNPUBLISHED] }],
  ["G7: something", seeing({ acknowledged: ["gone"] })],
  ["G7: something", seeing({ finished: [{ id: "m1", text: "More than was stored" }] })],
  ["G7: another", seeing({ toStranger: 200 })],
  ["G7: a decision", seeing({ requests: [{ ...request, status: "pending" }] })],
  ["G8", seeing({ final: noted })],
  ["G9: ran twice", { runs: [refund, refund] }],
  ["G9: ran without", { runs: [{ ...refund, wasAllowed: false }] }],
  ["G9: decided by", seeing({ decisions: [{ ...decision, by: "customer" }] })],
  ["G9: decided by", seeing({ decisions: [{ ...decision, by: "otherTeam" }] })],
  ["G9: decided twice", seeing({ decisions: [decision, decision] })],
  ["G9: a decision was not", { runs: [run] }],
  ["G9: a decision was not", seeing({ requests: [{ ...request, outcome: null }] })],
  ["G9: a decision was not", seeing({ requests: [{ ...request, outcome: "not_run" }] })],
  ["Specialist ran a tool of Shop", { runs: [{ ...refund, caller: "Specialist" }] }],
  ["a loop", { transfers: [...transfers, "c1m1"] }],
])("finds %s", (name, change) => {
  expect(brokenGuarantees({ ...sound, ...change })).toEqual([expect.stringContaining(name)]);
});

const thread = (...said: Parameters<typeof conversation>) => [conversation(...said)];
const said: Parameters<typeof conversation> = [
  ["user", "Hi"],
  ["assistant", "One."],
  ["assistant", "Two."],
];
const onChannel = {
  address: "+1",
  written: ["Hi"],
  accepted: ["c1m0"],
  got: ["One.", "One.", "Two."],
  final: thread(...said),
};

it("finds nothing on a sound channel", () => expect(brokenOnChannel(onChannel, [run])).toEqual([]));

it.each<[string, Partial<ChannelWitness>]>([
  ["G3", { got: ["One.", "Two.", STOPPED] }],
  ["G4", { final: thread(...said, ["user", "Hello?"]) }],
  ["message was lost", { written: ["Hi", "Gone"] }],
  ["taken twice", { final: thread(["user", "Hi"], ...said) }],
  ["a reply was lost", { got: ["One."] }],
  ["out of order", { got: ["Two.", "One."] }],
  ["an acceptance", { accepted: ["c1m9"] }],
])("finds %s on a channel", (name, change) => {
  expect(brokenOnChannel({ ...onChannel, ...change }, [run])).toEqual([expect.stringContaining(name)]);
});

it.each([
  ["error", "Book c1m0?", 0],
  ["error", "Book c1m1?", 1],
  ["success", "Book c1m0?", 1],
] as const)("excuses an acceptance with no run only if its own call failed: %s, %s", (status, message, found) => {
  const parts: Message["parts"] = [
    { type: "action", id: "card", kind: "confirm", status: "accepted", message },
    { type: "tool_call", id: "call", tool: "book", label: "book", status },
  ];
  const own = conversation(...said);
  own.messages.push({ id: "last", role: "assistant", position: 9, createdAt: "", parts });
  expect(brokenOnChannel({ ...onChannel, final: [own] }, [])).toHaveLength(found);
});

it.each([
  [["One.", "Two.", "Booked."], 0],
  [["One.", "Booked.", "Two."], 0],
  [["Booked.", "One.", "Two."], 1],
  [["Two.", "One.", "Booked."], 1],
  [["One.", "Two."], 1],
])("lets a reply go on after its card, however late: %j", (got, found) => {
  const own = conversation(...said);
  own.messages[1]?.parts.push(
    { type: "action", id: "card", kind: "confirm", status: "accepted", message: "Book?" },
    { type: "text", text: "Booked." },
  );
  expect(brokenOnChannel({ ...onChannel, got, final: [own] }, [run])).toHaveLength(found);
});
