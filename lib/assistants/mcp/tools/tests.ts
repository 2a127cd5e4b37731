import { z } from "zod";
import { type Desk, defineOperation } from "@/lib/assistants/operations/operation";
import { caseSchema } from "@/lib/definition/test-case";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { createCase, getCase, listCases, replaceCase } from "@/lib/test-cases/cases";
import { getResult, getRun, waitForRun } from "@/lib/test-cases/runs/read-runs";
import { runRequestSchema, startRun } from "@/lib/test-cases/runs/start-run";

const idSchema = z.string().max(64);

/** Waits a while for the run, then details the cases that did not pass. Those that passed are only counted. */
async function outcomeOf({ admin, agent, language }: Desk, runId: string) {
  await waitForRun(admin, agent.id, runId);
  const { status, total, counts, isCurrent, results } = await getRun(admin, agent.id, runId, language);
  const notPassed = results
    .filter((result) => result.status === "failed" || result.status === "skipped")
    .map(({ id, caseId, name, status, reasons }) => ({ resultId: id, caseId, name, status, reasons }));
  return { runId, status, total, passed: counts.passed, pending: counts.pending, isCurrent, notPassed };
}

export const listTests = defineOperation({
  name: "list_tests",
  description: "List the agent's test cases or, given `caseId`, read all of one.",
  effect: "reads",
  showsCustomers: true,
  input: z.strictObject({ caseId: idSchema.optional() }),
  async run({ admin, agent }: Desk, { caseId }) {
    if (caseId !== undefined) return getCase(admin, { agentId: agent.id, caseId });
    return { data: (await listCases(admin, agent.id)).map(({ id, name, critical }) => ({ id, name, critical })) };
  },
});

export const saveTest = defineOperation({
  name: "save_test",
  description:
    "Add a test case or, given `caseId`, replace all of one. The customer is scripted, or played by the model " +
    "towards a goal. Tools answer from `mocks`. `agent` names one that routes reach. An expectation holds for the whole conversation or one `turn` " +
    "(from 1), `not` negates it, and the model judges a `criterion`. A `critical` case must pass before " +
    "publishing, and only an admin can make it optional again.",
  effect: "acts",
  input: z.strictObject({ caseId: idSchema.optional(), ...caseSchema.shape, critical: z.boolean().optional() }),
  async run({ admin, agent }: Desk, { caseId, ...content }) {
    if (caseId === undefined) return { caseId: (await createCase(admin, agent.id, content)).id };
    const ref = { agentId: agent.id, caseId };
    const { critical, revision } = await getCase(admin, ref);
    // Making a critical case optional would get around it with no override recorded on the version.
    if (critical && content.critical === false) {
      throw new AppError("forbidden", texts.assistants.staysCritical);
    }
    await replaceCase(admin, ref, { ...content, critical: content.critical ?? critical }, revision);
    return { caseId };
  },
});

export const runTests = defineOperation({
  name: "run_tests",
  description:
    "Run test cases on the draft. They call the model but never a real tool. Answers with those that did not pass " +
    "and why. If `status` is still `running`, go on waiting with read_test_run.",
  effect: "acts",
  input: runRequestSchema,
  run: async (desk: Desk, request) => outcomeOf(desk, (await startRun(desk.admin, desk.agent.id, request)).id),
});

export const readTestRun = defineOperation({
  name: "read_test_run",
  description:
    "Wait for a run and read its outcome or, given `resultId`, one case's conversation and checks. `isCurrent` is " +
    "false once the draft has changed.",
  effect: "reads",
  showsCustomers: true,
  input: z.strictObject({ runId: idSchema, resultId: idSchema.optional() }),
  run: (desk: Desk, { runId, resultId }) =>
    resultId === undefined
      ? outcomeOf(desk, runId)
      : getResult(desk.admin, { agentId: desk.agent.id, runId, resultId }, desk.language),
});
