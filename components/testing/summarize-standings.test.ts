import { expect, test } from "vitest";
import type { CaseStanding } from "@/lib/test-cases/views";
import { messages } from "./messages";
import { summarizeStandings } from "./summarize-standings";

test.each<[CaseStanding["status"][], string]>([
  [["not_run", "not_run"], "Not yet run on this draft"],
  [["passed", "running"], "Testing…"],
  [["passed", "failed"], "1 of 2 passed with this draft"],
  [["passed", "not_run", "not_run"], "1 of 1 passed with this draft · 2 not run"],
])("%j reads «%s»", (statuses, summary) => {
  const cases = statuses.map((status) => ({ status }));
  expect(summarizeStandings(cases, messages.en.cases, "en")).toBe(summary);
});
