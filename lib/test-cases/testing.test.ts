import { expect, it } from "vitest";
import { httpTool } from "@/e2e/support/definitions";
import { MASK } from "@/lib/engine/mask";
import type { ToolRequest } from "@/lib/engine/ports";
import type { TraceEvent } from "@/lib/engine/trace";
import type { ActionPart } from "@/lib/protocol/parts";
import { answerCard, byLabels } from "./play/answer-card";
import { containsText, hasArguments } from "./play/matching";
import { mockTools } from "./play/mock-tools";
import { toReplies } from "./recording/to-replies";
import { compareReplies } from "./replay/compare-replies";

it.each([
  [{ seats: "2" }, { seats: 2, other: 1 }, true],
  [{ seats: "2" }, { seats: 20 }, false],
  [{ to: { city: "leon" } }, { to: { city: "León", zip: 1 } }, true],
  [{ ids: ["a"] }, { ids: ["a", "b"] }, false],
  [{ pin: MASK }, { pin: 1 }, true],
  [{ pin: MASK }, {}, false],
  [{ toString: MASK }, {}, false],
])("wanting the arguments %j of %j is %s", (wanted, actual, expected) => {
  expect(hasArguments(actual, wanted)).toBe(expected);
});

it("finds a text whatever its accents and spacing, but not without its signs", () => {
  expect(containsText("Son  50\u00a0% MÁS", "son 50 % mas")).toBe(true);
  expect(containsText("Son 50 unidades", "50%")).toBe(false);
});

it("gives a tool's mocks in order and repeats the last", async () => {
  const { runTool, unmatched } = mockTools([
    { tool: "find", args: { id: "other" }, status: "success", body: "other" },
    { tool: "find", status: "error", httpStatus: 404 },
    { tool: "find", status: "success", body: "found" },
  ]);
  const scope = { language: "es", timeZone: "UTC", now: new Date(), values: {} } as const;
  const call = (id: string): ToolRequest => ({ tool: httpTool("", id), args: { id: 1 }, scope, idempotencyKey: "" });
  const results = await Promise.all(["find", "find", "find", "pay"].map((id) => runTool(call(id))));
  expect(results).toMatchObject([
    { httpStatus: 404, message: "El servidor respondió con el estado 404." },
    { body: "found" },
    { body: "found" },
    { status: "error", message: "La prueba no tiene respuesta para esta llamada." },
  ]);
  expect(unmatched.map(({ tool }) => tool.id)).toEqual(["pay"]);
});

it("answers a card by its labels, keeps its prefill and takes a file by name", () => {
  const card: ActionPart = { type: "action", id: "c", status: "pending", kind: "form", message: "" };
  const options = [{ value: "s1", label: "Limpieza" }];
  const fields = [
    { name: "service", label: "Servicio", type: "select" as const, options },
    { name: "name", label: "Nombre", type: "text" as const, required: true },
    { name: "proof", label: "Recibo", type: "file" as const },
  ];
  const value = { servicio: "limpieza", proof: "recibo.pdf" };
  expect(answerCard({ ...card, fields, value: { name: "Ana" } }, { status: "accepted", value })).toMatchObject({
    card: { value: { service: "s1", name: "Ana", proof: "recibo.pdf" } },
    problems: [],
  });
  const select = { ...card, kind: "select" as const, options };
  expect(answerCard(select, { status: "accepted", value: ["Limpieza", ""] }).card.value).toBe("s1");
  expect(answerCard(select, { status: "accepted", value: "Otra" }).problems).toHaveLength(1);
});

it("writes a recorded answer by its labels, where a label names one option only", () => {
  const options = ["Norte", "Sur", "sur", "o1"].map((label, index) => ({ value: `o${index}`, label }));
  const card: ActionPart = { type: "action", id: "c", status: "accepted", kind: "select", message: "", options };
  expect(byLabels({ ...card, value: "o0" })).toBe("Norte");
  expect(byLabels({ ...card, value: ["o1", "o2", "o3"] })).toEqual(["Sur", "o2", "o3"]);
  const fields = [{ name: "site", label: "Sede", type: "select" as const, options }];
  const form = { ...card, kind: "form" as const, options: undefined, fields, value: { site: "o0", note: "o0" } };
  expect(byLabels(form)).toEqual({ site: "Norte", note: "o0" });
});

it.each([
  ["Amount", "40", [], false],
  ["Total", "40", [], true],
  ["Amount", "400", ["cards"], false],
])("replay reads the details of a confirm that was never accepted: %s %s", (label, value, differences, isReworded) => {
  const card: ActionPart = { type: "action", id: "c", status: "rejected", kind: "confirm", message: "Refund?" };
  const showing = (label: string, value: string) => ({ parts: [{ ...card, details: [{ label, value }] }], events: [] });
  expect(compareReplies(showing("Amount", "40"), showing(label, value))).toEqual({ differences, isReworded });
});

const used = (input: object): TraceEvent => ({
  type: "tool",
  tool: "t",
  input,
  result: { status: "success", body: 1 },
  ms: 1,
});

it.each<[TraceEvent, string[], boolean]>([
  [used({ why: "it came in broken", amount: "40" }), [], false],
  [used({ amount: 40, why: "the box arrived badly damaged" }), [], true],
  [used({ amount: 400, why: "it came in broken" }), ["tools"], false],
  [{ type: "procedure", id: "p", name: "P", change: "entered" }, ["tools", "procedure"], false],
  [{ type: "handoff", cause: "agent", reason: "" }, ["tools", "handoff"], false],
])("replay tells behaviour from wording in %j", (event, differences, isReworded) => {
  const before = { parts: [], events: [used({ amount: 40, why: "it came in broken" })] };
  expect(compareReplies(before, { parts: [], events: [event] })).toEqual({ differences, isReworded });
});

it("pairs each recorded reply with the messages that it answered, when they were sent in a hurry", () => {
  const row = { conversationId: "c", position: 0, revision: 0, steps: [], searchText: "", author: null, sender: null };
  const message = (text: string, role: "user" | "assistant", at: number) => ({
    ...{ ...row, id: text, role, isAnswer: true, late: false, rating: null, speakers: null, createdAt: new Date(at) },
    parts: [{ type: "text" as const, text }],
  });
  const trace = (messageId: string, customerMessage: string, at: number) => ({
    ...{ messageId, customerMessage, conversationId: "c", agentId: "a", version: 1, events: [] },
    ...{ ms: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, createdAt: new Date(at) },
  });
  const said = [
    ...[message("a", "user", 1), message("b", "user", 2), message("R1", "assistant", 5)],
    ...[message("c", "user", 3), message("d", "user", 7), message("R2", "assistant", 8), message("R3", "assistant", 9)],
  ];
  const replies = toReplies(said, [trace("R1", "a\nb", 5), trace("R2", "c", 8), trace("R3", "d", 9)], {
    sensitive: [],
    results: {},
  });
  const seen = replies.map(({ history }) =>
    history.map((one) => ("text" in one ? one.text + (one.isNew ? "!" : "") : "R")),
  );
  expect(seen.map((history) => history.join(" "))).toEqual(["a! b!", "a b R c!", "a b R c R d!"]);
  expect(replies.map(({ isEarly }) => isEarly)).toEqual([false, true, true]);
});
