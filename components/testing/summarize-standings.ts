import type { CaseStanding } from "@/lib/testing/views";
import { isRunning } from "./queries";

type Words = { testing: string; untested: string; passing: (passed: number, total: number) => string };

/** «0 of 3 passed» reads as three failures, so it is not said of cases that have yet to be played. */
export function summarizeStandings(cases: CaseStanding[], t: Words): string {
  if (cases.some(isRunning)) return t.testing;
  if (cases.every(({ status }) => status === "not_run")) return t.untested;
  return t.passing(cases.filter(({ status }) => status === "passed").length, cases.length);
}
