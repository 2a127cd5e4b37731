import { expect, it } from "vitest";
import type { Conversation, Message } from "@/lib/protocol/conversation";
import { brokenGuarantees, type Evidence } from "./broken-guarantees";
import { STOPPED, UNPUBLISHED } from "./business";
import type { Witness } from "./story";

function conversation(...said: [Message["role"], string][]): Conversation {
  const messages = said.map(([role, text], position) => {
    return { id: `m${position}`, role, position, createdAt: "", parts: [{ type: "text" as const, text }] };
  });
  return { id: "one", status: "agent", replying: false, revision: 0, updatedAt: "", messages };
}

const final = conversation(["user", "pay"], ["assistant", "First c1m0."]);
const witness: Witness = { acknowledged: ["m0"], finished: [], received: "", final, toStranger: 404 };
const run = { ref: "c1m0", wasAccepted: true };
const sound: Evidence = { witnesses: [witness], runs: [run], prompts: ["Help."] };
const seeing = (change: Partial<Witness>) => ({ witnesses: [{ ...witness, ...change }] });

it("finds nothing in a sound run", () => expect(brokenGuarantees(sound)).toEqual([]));

it.each<[string, Partial<Evidence>]>([
  ["G1: ran twice", { runs: [run, run] }],
  ["G1: ran without", { runs: [{ ...run, wasAccepted: false }] }],
  ["G2", seeing({ final: conversation(["user", "pay"], ["assistant", "Last c1m0."]) })],
  ["G3", seeing({ received: STOPPED })],
  ["G4", seeing({ final: conversation(["user", "pay"]) })],
  ["G5", seeing({ overtaken: final, final: conversation(["team", "Hello."], ["assistant", "Me too."]) })],
  ["G6", { prompts: [UNPUBLISHED] }],
  ["G7: something", seeing({ acknowledged: ["gone"] })],
  ["G7: something", seeing({ finished: [{ id: "m1", text: "More than was stored" }] })],
  ["G7: another", seeing({ toStranger: 200 })],
])("finds %s", (name, change) => {
  expect(brokenGuarantees({ ...sound, ...change })).toEqual([expect.stringContaining(name)]);
});
