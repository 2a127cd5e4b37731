import type { Database } from "@/db/connection";
import type { Override } from "@/db/schema/agents";
import type { AgentRow } from "@/lib/agents/load-agent";
import { problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { resultsFor } from "@/lib/test-cases/results-for";
import type { CaseStanding } from "@/lib/test-cases/views";

type Unproven = CaseStanding & { status: keyof typeof texts.publishing.verdicts };

/** Refuses a definition that some critical case has not passed on or, given a reason, returns what to record. */
export async function requireCriticalCases(
  tx: Database,
  agent: AgentRow,
  definition: Definition,
  reason?: string,
): Promise<Override | null> {
  const unproven = (await resultsFor(tx, agent, definition)).filter(
    (standing): standing is Unproven => standing.critical && standing.status !== "passed",
  );
  const issues = unproven.map(({ caseId, name, status }) =>
    problem(`cases.${caseId}`, texts.publishing.criticalCase({ name, verdict: texts.publishing.verdicts[status] })),
  );
  const [first] = issues;
  if (!first) return null;
  if (reason) {
    return {
      reason,
      cases: unproven.map(({ caseId: id, name, status }) => ({
        id,
        name,
        status: status === "failed" ? status : "untested",
      })),
    };
  }
  const more = issues.length > 1 ? ` (+${issues.length - 1})` : "";
  const message = texts.publishing.criticalCasesBlock({ message: first.message, more });
  throw new AppError("unpublishable", message, { issues });
}
