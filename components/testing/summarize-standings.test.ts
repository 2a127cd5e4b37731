import { expect, test } from "vitest";
import { loadMessages } from "@/lib/language/load-dashboard";
import type { CaseStanding } from "@/lib/test-cases/views";
import { summarizeStandings } from "./summarize-standings";

test.each<[CaseStanding["status"][], string]>([
  [["not_run", "not_run"], "Not yet run on this draft"],
  [["passed", "running"], "Testing…"],
  [["passed", "failed"], "1 of 2 passed with this draft"],
  [["passed", "not_run", "not_run"], "1 of 1 passed with this draft · 2 not run"],
])("%j reads «%s»", async (statuses, summary) => {
  const messages = await loadMessages("en");
  const cases = statuses.map((status) => ({ status }));
  expect(summarizeStandings(cases, messages.testing.cases, messages)).toBe(summary);
});
