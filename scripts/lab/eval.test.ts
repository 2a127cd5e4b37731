import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, expect, it } from "vitest";
import { startProvider } from "@/e2e/support/provider";
import { createModel } from "@/lib/model/create-model";
import { evaluateRouting } from "./eval/routing";

const provider = await startProvider();
afterAll(provider.close);
const refuse = () => ({ status: 401, message: "No such key" });

it("gives the provider's error and no score when the model cannot be reached", async () => {
  provider.script(refuse);
  const env = { ...process.env, NODE_OPTIONS: "", OPENAI_BASE_URL: provider.url, OPENAI_API_KEY: "sk-scripted" };
  const evaluation = promisify(execFile)(process.execPath, ["--import", "tsx/esm", "scripts/lab/eval.ts", "review"], {
    env,
  });
  await expect(evaluation).rejects.toMatchObject({
    code: 1,
    stdout: expect.not.stringContaining("Passed"),
    stderr: expect.stringContaining("No such key"),
  });
});

it("gives no credit for entering nothing in a turn that failed", async () => {
  provider.script(refuse);
  const model = createModel({
    kind: "compatible",
    baseUrl: provider.url,
    model: "m",
    profile: "guided",
    guarded: false,
  });
  const set = {
    procedures: [{ id: "p1", name: "Pay", trigger: "I want to pay", examples: [] }],
    requests: [{ text: "Hi" }],
  };
  const { figures } = await evaluateRouting(model, "en", set, 1);
  expect(figures).toMatchObject({ "Entered none when none fitted": "0/1", "Turns that failed": 1 });
});
