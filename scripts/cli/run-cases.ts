import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { rootCause } from "@/lib/platform/outbound/failures";

const POLL_MS = 500;

const errorSchema = z.object({ error: z.object({ message: z.string() }) });
const casesSchema = z.object({ data: z.array(z.object({ id: z.string(), critical: z.boolean() })) });
const runSchema = z.object({
  id: z.string(),
  status: z.string(),
  total: z.int(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  results: z.array(
    z.object({ caseId: z.string().nullable(), name: z.string(), status: z.string(), reasons: z.array(z.string()) }),
  ),
});

export const optionsSchema = z.object({
  url: z.url({ protocol: /^https?$/ }),
  critical: z.boolean().default(false),
  repeat: z.coerce.number().int().min(1).default(1),
  timeout: z.coerce.number().positive().max(86_400).default(900),
});
type Options = z.infer<typeof optionsSchema> & { agentId: string; apiKey: string; caseIds?: string[] };

function connect({ url, agentId, apiKey }: Options) {
  return async <Answer>(schema: z.ZodType<Answer>, path: string, body?: object): Promise<Answer> => {
    const response = await fetch(new URL(`/api/v1/agents/${encodeURIComponent(agentId)}${path}`, url), {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json", "accept-language": "en" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    }).catch((error) => Promise.reject(new Error(`${url} could not be reached: ${rootCause(error).message}`)));
    const json: unknown = await response.json().catch(() => undefined);
    const answer = response.ok && schema.safeParse(json).data;
    if (answer) return answer;
    throw new Error(
      errorSchema.safeParse(json).data?.error.message ?? `${url} answered ${response.status}, and not as Cauce does.`,
    );
  };
}

/** Names and reasons hold users' and models' text, which must not drive the terminal or start a CI command's line. */
const oneLine = (text: string) => text.replace(/[\p{Cc}\s]+/gu, " ");

function report({ results, inputTokens, outputTokens }: z.infer<typeof runSchema>): boolean {
  const caseIds = [...new Set(results.map(({ caseId }) => caseId))];
  const passing = caseIds.filter((id) => {
    const plays = results.filter(({ caseId }) => caseId === id);
    const bad = plays.filter(({ status }) => status !== "passed");
    const rate = plays.length > 1 ? ` (${plays.length - bad.length} of ${plays.length} passed)` : "";
    console.log(`${(bad[0]?.status ?? "passed").padEnd(9)} ${oneLine(plays[0]?.name ?? "")}${rate}`);
    for (const reason of bad[0]?.reasons ?? []) console.log(`          - ${oneLine(reason)}`);
    return bad.length === 0;
  });
  console.log(`\n${passing.length} of ${caseIds.length} cases passed, using ${inputTokens + outputTokens} tokens.`);
  return passing.length > 0 && passing.length === caseIds.length;
}

/** Whether every case passed. One that was skipped or cancelled did not. */
export async function runCases(options: Options): Promise<boolean> {
  const call = connect(options);
  const cases = options.critical ? (await call(casesSchema, "/cases")).data : undefined;
  const caseIds = cases?.filter(({ critical }) => critical).map(({ id }) => id) ?? options.caseIds;
  if (caseIds?.length === 0) throw new Error("This agent has no critical cases.");

  const deadline = Date.now() + options.timeout * 1000;
  let run = await call(runSchema, "/runs", { caseIds, repeats: options.repeat });
  console.log(`Running ${run.total / options.repeat} cases on the draft.`);
  while (run.status === "running") {
    if (Date.now() > deadline) {
      await call(z.object({}), `/runs/${run.id}/cancel`, {});
      throw new Error(`The run took more than ${options.timeout} seconds and was cancelled. Raise --timeout.`);
    }
    await setTimeout(POLL_MS);
    run = await call(runSchema, `/runs/${run.id}`);
  }
  return report(run);
}
