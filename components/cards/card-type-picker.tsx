import { Lock } from "lucide-react";
import { useRef } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Badge } from "@/components/ui/badge";
import { ChoiceCards } from "@/components/ui/choice";
import { plans } from "@/lib/definition/plans";
import type { Action } from "@/lib/definition/schema/action";
import { cardKinds } from "@/lib/protocol/parts";
import type { CardInput } from "./card-inputs";
import { cardIcons, newCard } from "./card-types";

type Props = { action?: Action; onChange: (action: Action) => void; path: string; inputs: CardInput[] };

export function CardTypePicker({ action, onChange, path, inputs }: Props) {
  const t = useMessages("cards");
  const { draft } = useDraft();
  const plan = useMe().data?.workspace.plan;
  // Remembers each card type's options and fields, so that switching type and back loses nothing.
  const setAside = useRef(new Map<Action["type"], Action>());

  function choose(type: Action["type"]) {
    if (action) setAside.current.set(action.type, action);
    const fresh = newCard(type, draft.language, inputs, action);
    onChange({ ...(setAside.current.get(type) ?? fresh), message: fresh.message, onReject: fresh.onReject });
  }

  const options = cardKinds.map((type) => {
    const disabled = plan !== undefined && !plans[plan].cards.includes(type);
    const description = (
      <>
        <span className="block">{t.types[type].description}</span>
        {disabled && (
          <Badge tone="warning" icon={Lock} className="mt-1.5">
            {t.notInPlan}
          </Badge>
        )}
      </>
    );
    return { value: type, label: t.types[type].label, icon: cardIcons[type], description, disabled };
  });
  return (
    <ChoiceCards
      label={t.type}
      error={useProblem(`${path}.type`)}
      options={options}
      value={action?.type}
      onChange={choose}
    />
  );
}
