import { ShieldCheck, Stamp, TriangleAlert } from "lucide-react";
import Link from "next/link";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Section } from "@/components/ui/section";
import { gatesOf, isSwitchedOff } from "@/lib/definition/gates";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import { isUnguardedWrite } from "@/lib/definition/validation/find-warnings";
import { useTool, useToolWords } from "./use-tool";

export function GuardBadge({ tool }: { tool: Tool }) {
  const t = useMessages("tools");
  const approvals = useMessages("approvals");
  const { draft } = useDraft();
  const count = gatesOf(draft, tool.id).length;
  if (isSwitchedOff(draft, tool.id)) return <Badge>{t.unavailable}</Badge>;
  if (tool.approval)
    return (
      <Badge tone="accent" icon={Stamp}>
        {approvals.title}
      </Badge>
    );
  if (tool.procedureOnly) return <Badge>{t.procedureOnly}</Badge>;
  if (count > 0)
    return (
      <Badge tone="accent" icon={ShieldCheck}>
        {t.cardCount({ count })}
      </Badge>
    );
  return writes(tool) ? (
    <Badge tone="warning" icon={TriangleAlert}>
      {t.unguardedBadge}
    </Badge>
  ) : (
    <Badge>{t.readOnly}</Badge>
  );
}

export function Guards() {
  const t = useToolWords().tools;
  const { agentId, draft } = useDraft();
  const { tool } = useTool();
  const gates = gatesOf(draft, tool.id);
  const instructions = `/agents/${agentId}/instructions`;
  const isUnguarded = isUnguardedWrite(draft, tool);
  const isOff = isSwitchedOff(draft, tool.id);
  return (
    <Section title={t.cards} description={t.cardsHint}>
      {gates.length > 0 ? (
        <ol className="panel divide-y">
          {gates.map(({ id, name, action }) => (
            <li key={id} className="space-y-1 p-3">
              <div className="flex flex-wrap items-center gap-2">
                <Link href={`${instructions}?item=${id}`} className="link wrap-anywhere">
                  {name || t.untitled}
                </Link>
                <Badge>{t.cardTypes[action.type]}</Badge>
              </div>
              <p className="truncate text-[13px] text-muted">{action.message}</p>
            </li>
          ))}
        </ol>
      ) : (
        <Callout
          tone={isUnguarded || isOff ? "warning" : "neutral"}
          action={
            <ButtonLink href={instructions} size="sm">
              {t.toInstructions}
            </ButtonLink>
          }
        >
          {isOff ? t.allCardsOff : isUnguarded ? t.unguarded : t.noCards}
        </Callout>
      )}
    </Section>
  );
}
