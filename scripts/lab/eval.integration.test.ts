import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { evaluateRouting } from "./eval/routing";

const { server, api, provider } = await startChatRig();
const refuse = () => ({ status: 401, message: "No such key" });

it("gives the provider's error and no score when the model cannot be reached", async () => {
  provider.script(refuse);
  const env = { ...process.env, NODE_OPTIONS: "", OPENAI_BASE_URL: provider.url, OPENAI_API_KEY: "sk-scripted" };
  const evaluation = promisify(execFile)(process.execPath, ["--import", "tsx/esm", "scripts/lab/eval.ts", "routing"], {
    env,
  });
  await expect(evaluation).rejects.toMatchObject({
    code: 1,
    stdout: expect.not.stringContaining("Entered"),
    stderr: expect.stringContaining("No such key"),
  });
});

it("gives no credit for entering nothing in a turn that failed", async () => {
  provider.script(refuse);
  const { figures } = await evaluateRouting(server.url, api, "en");
  expect(figures).toMatchObject({ "Entered none when none fitted": "0/5", "Turns that failed": 17 });
});
