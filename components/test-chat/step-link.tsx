import Link from "next/link";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { placeOf } from "@/components/procedures/steps/tree";
import type { StepPlace } from "@/lib/engine/trace";

/** Opens a step in the editor. */
export function StepLink({ procedureId, path }: StepPlace) {
  const t = useMessages("proceduresSteps");
  const { agentId, draft } = useDraft();
  const procedure = draft.procedures.find(({ id }) => id === procedureId);
  const place = procedure?.type === "structured" && placeOf(procedure.steps, path);
  if (!place) return procedure?.name;
  return (
    <Link
      href={`/agents/${agentId}/procedures?item=${procedureId}&step=${path}`}
      prefetch={false}
      scroll={false}
      className="link"
    >
      {procedure.name} › {t.step({ number: place.number })}
    </Link>
  );
}
