import type { Database } from "@/db/connection";
import type { Override } from "@/db/schema/agents";
import type { AgentRow } from "@/lib/agents/load-agent";
import { problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { AppError } from "@/lib/platform/errors";
import { resultsFor } from "@/lib/test-cases/results-for";
import type { CaseStanding } from "@/lib/test-cases/views";

const verdicts = {
  failed: { en: "fails", es: "falla" },
  running: { en: "is still running", es: "todavía se está ejecutando" },
  skipped: { en: "could not run without a model", es: "no pudo ejecutarse sin un modelo" },
  not_run: { en: "has not been run on what would be published", es: "no se ha probado con lo que se publicaría" },
};

type Unproven = CaseStanding & { status: keyof typeof verdicts };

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
    problem(
      `cases.${caseId}`,
      `The critical case "${name}" ${verdicts[status].en}.`,
      `El caso crítico «${name}» ${verdicts[status].es}.`,
    ),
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
  const message = {
    en: `${first.message.en}${more} Critical cases must pass before publishing, unless an admin overrides them.`,
    es: `${first.message.es}${more} Los casos críticos deben pasar antes de publicar, salvo que un administrador haga una excepción.`,
  };
  throw new AppError("unpublishable", message, { issues });
}
