import { ChevronRight } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { VariableList } from "@/components/trace/variable-list";
import { StepLink } from "./step-link";
import { useRun } from "./use-run";

/** Above the chat while a procedure runs: where it is, and what it knows. */
export function RunPanel() {
  const t = useMessages("testChat").run;
  const run = useRun();
  if (!run?.at && !run?.variables.length) return null;
  return (
    <section
      aria-label={t.title}
      className="max-h-[35%] shrink-0 space-y-1 overflow-y-auto border-b bg-canvas px-4 py-2 text-xs"
    >
      {run.at && (
        <p className="wrap-anywhere flex min-h-6 flex-wrap items-center gap-x-1">
          {t.at[run.phase]} <StepLink {...run.at} />
        </p>
      )}
      {run.variables.length > 0 && (
        <details open className="group/variables">
          <summary className="flex min-h-6 w-fit items-center gap-1 rounded text-muted hover:text-ink">
            <ChevronRight className="size-3 group-open/variables:rotate-90" />
            {t.variables} ({run.variables.length})
          </summary>
          <VariableList variables={run.variables} />
        </details>
      )}
    </section>
  );
}
