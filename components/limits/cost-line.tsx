import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { activeLimits, needsReview } from "@/lib/engine/limits/active-limits";

export function CostLine() {
  const t = useMessages("limits").cost;
  const limits = activeLimits(useDraft().draft);
  const isReviewed = needsReview(limits);
  const fixes = limits.some(({ action }) => action === "fix");
  return (
    <Callout>
      <strong className="font-medium">{t.title}:</strong>{" "}
      {isReviewed ? t.review : limits.length > 0 ? t.inCode : t.none} {fixes && (isReviewed ? t.fixAndReview : t.fix)}
    </Callout>
  );
}
