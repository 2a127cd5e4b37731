import type { Language } from "@/lib/language/languages";
import type { CaseStanding } from "@/lib/test-cases/views";
import { messages } from "./messages";
import { isRunning } from "./queries";

type Words = { testing: string; untested: string; passing: (passed: number, total: number) => string };

/** «0 of 3 passed» reads as three failures, so cases that have yet to be played are counted apart. */
export function summarizeStandings(cases: Pick<CaseStanding, "status">[], t: Words, language: Language): string {
  if (cases.some(isRunning)) return t.testing;
  const played = cases.filter(({ status }) => status !== "not_run");
  if (played.length === 0) return t.untested;
  const passing = t.passing(played.filter(({ status }) => status === "passed").length, played.length);
  const left = cases.length - played.length;
  return left === 0 ? passing : `${passing} · ${messages[language].cases.notRun(left)}`;
}
