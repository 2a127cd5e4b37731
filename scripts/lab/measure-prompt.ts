import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import path from "node:path";
import { estimateTokenCount } from "tokenx";
import { z } from "zod";
import { createWorkspace, publishAgent } from "@/e2e/support/api";
import { newCustomer } from "@/e2e/support/customer";
import { calls, inOrder } from "@/e2e/support/definitions";
import { startProvider } from "@/e2e/support/provider";
import { startServer } from "@/e2e/support/server";
import { MAX_BODY_LENGTH, MAX_PROCEDURES } from "@/lib/definition/schema/procedure";

const folder = process.argv[2];
if (!folder) throw new Error("Usage: npm run measure:prompt -- <folder with ABCD's guidelines.json>");

const actionSchema = z.object({ text: z.string(), subtext: z.array(z.string()) });
const subflowSchema = z.object({ actions: z.array(actionSchema), instructions: z.array(z.string()).default([]) });
const guidelinesSchema = z.record(z.string(), z.object({ subflows: z.record(z.string(), subflowSchema) }));

type Body = { name: string; trigger: string; body: string };

const guidelines = guidelinesSchema.parse(JSON.parse(readFileSync(path.join(folder, "guidelines.json"), "utf8")));
const recorded = Object.entries(guidelines).flatMap(([flow, { subflows }]) =>
  Object.entries(subflows).map(([name, { actions, instructions }]): Body => {
    const steps = actions.map(({ text, subtext }, index) => [`${index + 1}. ${text}`, ...subtext].join("\n   - "));
    return { name, trigger: `${flow}: ${name}`, body: [...instructions, ...steps].join("\n") };
  }),
);
const largest = Array.from({ length: MAX_PROCEDURES }, (_, index): Body => {
  const { body = "" } = recorded[index % recorded.length] ?? {};
  return {
    name: `Task ${index}`,
    trigger: `I need task ${index}`,
    body: `Task ${index}.\n`.padEnd(MAX_BODY_LENGTH - 20, body),
  };
});

const provider = await startProvider();
const server = await startServer({ env: { OPENAI_BASE_URL: provider.url, CAUCE_MODEL: "scripted" } });
const { api } = await createWorkspace(server.url);

/** The system prompts of one turn, in which the model enters `id` if one is given. */
async function promptOf(agentId: string, id?: string): Promise<string> {
  provider.reset();
  provider.script(inOrder(...(id ? [calls("start_procedure", { id })] : []), { text: "OK" }));
  await (await newCustomer(server.url, agentId)).say("Hello");
  return provider.requests.at(-1)?.system ?? "";
}

async function measure(label: string, bodies: Body[]) {
  // Some recorded bodies are the same word for word, so each is given a last line of its own.
  const procedures = bodies.map((item, index) => ({
    ...item,
    id: `p${index}`,
    type: "free",
    body: `${item.body}\n<end p${index}>`,
  }));
  const bodiesIn = (prompt: string) => procedures.filter(({ body }) => prompt.includes(body)).map(({ id }) => id);
  const agentId = await publishAgent(api, { name: label, procedures });

  const none = await promptOf(agentId);
  deepStrictEqual(bodiesIn(none), []);
  let entered = 0;
  for (const { id } of procedures) {
    const prompt = await promptOf(agentId, id);
    deepStrictEqual(bodiesIn(prompt), [id]);
    entered += estimateTokenCount(prompt) / procedures.length;
  }
  const always = procedures.map((procedure) => ({ ...procedure, mode: "always" }));
  const all = await promptOf(await publishAgent(api, { name: label, procedures: always }));
  deepStrictEqual(bodiesIn(all).length, procedures.length);
  return {
    procedures: `${procedures.length} ${label}`,
    "none entered": estimateTokenCount(none),
    "one entered (mean)": Math.round(entered),
    "all in the prompt": estimateTokenCount(all),
  };
}

try {
  console.log("Estimated tokens in the system prompt");
  console.table([await measure("from ABCD", recorded), await measure("of 50,000 characters", largest)]);
} finally {
  await Promise.all([server.stop(), provider.close()]);
}
