import type { Messages } from "@/lib/language/dashboard";
import type { CaseStanding } from "@/lib/test-cases/views";
import { isRunning } from "./queries";

type Words = Messages["testing"]["cases"] | Messages["editorPublish"]["tests"];

/** «0 of 3 passed» reads as three failures, so cases that have yet to be played are counted apart. */
export function summarizeStandings(cases: Pick<CaseStanding, "status">[], t: Words, messages: Messages): string {
  if (cases.some(isRunning)) return t.testing;
  const played = cases.filter(({ status }) => status !== "not_run");
  if (played.length === 0) return t.untested;
  const passing = t.passing({
    passed: played.filter(({ status }) => status === "passed").length,
    total: played.length,
  });
  const left = cases.length - played.length;
  return left === 0 ? passing : `${passing} · ${messages.testing.cases.notRun({ count: left })}`;
}
