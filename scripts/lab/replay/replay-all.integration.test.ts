import { afterAll, expect, test, vi } from "vitest";
import { OPERATOR_KEY } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import * as agent from "./airline-agent";
import type { Step } from "./recordings";
import { replayAll } from "./replay-all";

const app = await startApp();
afterAll(app.stop);

const calling = (tool: string, id: string, output: string): Step => ({
  text: "",
  calls: [{ tool, input: { id }, output, writes: tool === "cancel", refused: output.startsWith("Error") }],
});
const steps = [calling("find", "A", '{"id":"A"}'), calling("cancel", "B", "Error: no B"), calling("cancel", "A", "ok")];
const data = { policy: "Help.", recordings: [{ name: "one", exchanges: [{ said: "Cancel my trip", steps }] }] };
const replay = (policy: "accepted" | "rejected") =>
  replayAll(data, policy, { url: app.url, operatorKey: OPERATOR_KEY });

test("accounts for every write", async () => {
  const accepting = await replay("accepted");
  expect(accepting).toMatchObject({ faults: [], requests: 4, reads: 1 });
  expect([...accepting.writes]).toEqual([
    ["card accepted, ran once and the recorded API refused", 1],
    ["card accepted, ran once and succeeded", 1],
  ]);
  const rejecting = await replay("rejected");
  expect(rejecting.faults).toEqual([]);
  expect([...rejecting.writes]).toEqual([
    ["card rejected, did not run", 1],
    [expect.stringMatching(/^no card, did not run: .*declined/), 1],
  ]);
});

test("notices a write that no card stood in front of", async () => {
  const { airlineAgent } = agent;
  vi.spyOn(agent, "airlineAgent").mockImplementation((...args) => ({ ...airlineAgent(...args), instructions: [] }));
  expect((await replay("accepted")).faults).toContain("one: /cancel ran with no accepted card");
});
