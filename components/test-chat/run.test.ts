import { describe, expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { TraceEvent } from "@/lib/engine/trace";
import type { MessagePart } from "@/lib/protocol/parts";
import { atWork, latestTool, runOf } from "./run";

const use = (tool: string) => ({ type: "tool", tool });
const steps = [{ type: "ask", question: "Which?", variable: "order" }, use("find"), use("log"), use("log")];
const draft = definitionSchema.parse({
  name: "Shop",
  procedures: [{ id: "return", name: "Return", trigger: "Return it", type: "structured", steps }],
});
const place = (index: number) => ({ procedureId: "return", path: `steps.${index}` });
const waits: TraceEvent = { type: "variables", variables: [], waitingAt: place(0) };
const waiting = runOf({ events: [waits] });

it("says that a procedure stopped, not that it waits, after a handoff", () => {
  expect(waiting).toMatchObject({ at: place(0), phase: "waiting" });
  const stopped = runOf({ events: [waits, { type: "handoff", cause: "procedure", reason: "Stuck" }] });
  expect(stopped).toMatchObject({ at: place(0), phase: "stopped" });
  expect(atWork(stopped, draft, "find")).toBe(stopped);
});

describe("while a reply is written", () => {
  it.each([
    [undefined, 0],
    ["find", 1],
    ["log", 0],
    ["other", 0],
  ])("after the tool %s, the step at %i is running", (tool, index) => {
    expect(atWork(waiting, draft, tool)).toMatchObject({ at: place(index), phase: "working" });
  });

  it("leaves out tools that ran before the card that was just answered", () => {
    const call: MessagePart = { type: "tool_call", id: "1", tool: "find", label: "Find", status: "success" };
    const card: MessagePart = { type: "action", id: "2", kind: "confirm", status: "accepted", message: "Sure?" };
    expect(latestTool([call, card])).toBeUndefined();
    expect(latestTool([card, call, { type: "text", text: "Done" }])).toBe("find");
  });
});
