import { expect, it, onTestFinished } from "vitest";
import { startToolServer } from "@/e2e/support/tool-server";
import { readDefinition } from "@/lib/definition/read-definition";
import { httpToolSchema } from "@/lib/definition/schema/tool";
import { createKnowledge } from "@/lib/knowledge/create-knowledge";
import { basicModel } from "@/lib/model/basic/basic-model";
import type { ModelStep } from "@/lib/protocol/history";
import type { ActionPart } from "@/lib/protocol/parts";
import { createToolRunner } from "@/lib/tools/create-tool-runner";
import v1 from "./fixtures/paused-v1.json";
import type { RunTool } from "./ports";
import { runTurn } from "./run-turn";
import { readState } from "./state";

process.env.CAUCE_ALLOW_HOSTS = "127.0.0.1";

// Each fixture is what a release stored while a sub-procedure waited at a tool's second card. Never edit one: add another.
it.each([["version 1", v1]])("resumes a conversation paused with state %s", async (_name, stored) => {
  const toolServer = await startToolServer();
  onTestFinished(toolServer.close);
  const run = createToolRunner({ loadSecrets: async () => [] });
  const runTool: RunTool = (request) =>
    run({ ...request, tool: httpToolSchema.parse({ ...request.tool, url: toolServer.url }) });
  const definition = readDefinition(stored.definition);

  const turn = runTurn(
    {
      definition,
      ports: {
        model: basicModel,
        runTool,
        knowledge: createKnowledge({ id: "agent", workspaceId: "workspace", definition }),
      },
      state: readState(stored.state),
      reply: { id: "reply", steps: stored.steps as ModelStep[] },
      history: [],
      pageVariables: {},
      budgetSpent: false,
      now: new Date("2030-05-06T11:00:00Z"),
      signal: new AbortController().signal,
    },
    { type: "answer", card: { ...(stored.card as ActionPart), status: "accepted" } },
  );
  const said = [];
  for await (const event of turn) if (event.type === "text") said.push(event.delta);

  expect(said).toEqual(["B2 is cancelled.", "Goodbye."]);
  expect(toolServer.requests.map(({ body }) => body)).toEqual([{ order: "B2" }]);
});
