import { expect } from "vitest";
import type { CaseInput, TestCase } from "@/lib/definition/test-case";
import type { Page } from "@/lib/protocol/conversation";
import type { CaseStanding, ResultView, RunView } from "@/lib/test-cases/views";
import { type Api, ok } from "./api";

/** An agent's cases and runs, over HTTP. */
export function testsOf(api: Api, agentId: string) {
  const at = `/agents/${agentId}`;
  const read = (runId: string) => ok(api.get<RunView>(`${at}/runs/${runId}`));
  async function finished({ id }: { id: string }): Promise<RunView> {
    await expect.poll(async () => (await read(id)).status, { timeout: 150_000 }).not.toBe("running");
    return read(id);
  }
  const start = (body = {}) => ok(api.post<RunView>(`${at}/runs`, body));
  return {
    at,
    read,
    start,
    finished,
    add: (input: CaseInput) => ok(api.post<TestCase>(`${at}/cases`, input)),
    from: (source: object) => ok(api.post<TestCase>(`${at}/cases/from`, source)),
    run: (body = {}) => start(body).then(finished),
    replay: (body = {}) => ok(api.post<RunView>(`${at}/replays`, body)).then(finished),
    result: (run: RunView, index = 0) =>
      ok(api.get<ResultView>(`${at}/runs/${run.id}/results/${run.results[index]?.id}`)),
    standings: async () => (await ok(api.get<Page<CaseStanding>>(`${at}/test-results`))).data,
  };
}
