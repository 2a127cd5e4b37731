import { Check, Play, Sparkles } from "lucide-react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { stepCost } from "@/lib/definition/procedures/cost";
import type { Step } from "@/lib/definition/schema/procedure";
import { useIsBasic } from "../use-procedure";
import { messages } from "./messages";

/** Where the test chat is, and what the step costs. */
export function StepBadges({ step, isWaiting, hasRun }: { step: Step; isWaiting: boolean; hasRun: boolean }) {
  const t = useMessages(messages);
  const cost = stepCost(useDraft().draft, step);
  const isBlocked = useIsBasic() && cost === "one";
  return (
    <>
      {(isWaiting || hasRun) && (
        <Badge tone={isWaiting ? "accent" : "success"} icon={isWaiting ? Play : Check}>
          {isWaiting ? t.waiting : t.ran}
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
