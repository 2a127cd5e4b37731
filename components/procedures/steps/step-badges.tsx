import { Check, Pause, Play, Sparkles, Square } from "lucide-react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import type { RunPhase } from "@/components/test-chat/run";
import { Badge } from "@/components/ui/badge";
import { stepCost } from "@/lib/definition/procedures/cost";
import type { Step } from "@/lib/definition/schema/procedure";
import { useIsBasic } from "../use-procedure";

const icons = { waiting: Pause, working: Play, stopped: Square };

/** Where the test chat is, and what the step costs. */
export function StepBadges({ step, phase, hasRun }: { step: Step; phase?: RunPhase; hasRun: boolean }) {
  const t = useMessages("proceduresSteps");
  const cost = stepCost(useDraft().draft, step);
  const isBlocked = useIsBasic() && cost === "one";
  return (
    <>
      {(phase || hasRun) && (
        <Badge tone={phase ? "accent" : "success"} icon={phase ? icons[phase] : Check}>
          {phase ? t.phases[phase] : t.ran}
        </Badge>
      )}
      {cost === "none" ? (
        <span className="text-muted text-xs">{t.costs.none}</span>
      ) : (
        <Badge tone={isBlocked ? "warning" : "neutral"} icon={Sparkles}>
          {isBlocked ? t.costs.needed : t.costs[cost]}
        </Badge>
      )}
    </>
  );
}
