import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { DefinitionDiff } from "@/components/diff/definition-diff";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import type { Fate } from "@/lib/assistants/copilot/views";
import { type Proposal, reversed, withProposal } from "@/lib/definition/edits/proposal";
import { useCopilot } from "./use-copilot";

const tones = {
  pending: "accent",
  applied: "success",
  discarded: "neutral",
  replaced: "neutral",
  outdated: "warning",
} as const;

/** The proposal holds both sides of each part, so the diff stays the one that was approved as the draft moves on. */
function Changes({ proposal }: { proposal: Proposal }) {
  const { saved } = useDraftStore();
  const [sides] = useState(() => {
    const before = withProposal(saved.draft, reversed(proposal));
    return { before, after: withProposal(before, proposal) };
  });
  return <DefinitionDiff {...sides} />;
}

type Props = { id: number; proposal: Proposal; fate: Fate; problems: string[] };

export function ProposalCard({ id, proposal, fate, problems }: Props) {
  const t = useMessages("copilot").proposal;
  const { apply, undo, discard, recover, ask, isBusy, hasPending } = useCopilot();
  const card = useRef<HTMLElement>(null);
  const write = useMutation({ mutationFn: (action: typeof apply) => action(id, proposal) });
  const [isShown, setIsShown] = useState(false);
  const isPending = fate === "pending";
  // The answer being written builds on this proposal, so it cannot be applied or discarded meanwhile.
  const disabled = isBusy || write.isPending;

  /** The pressed button is about to disappear, so the focus moves to the card instead of being lost. */
  const press = (action: () => void) => () => {
    card.current?.focus({ preventScroll: true });
    write.reset();
    action();
  };

  return (
    <section ref={card} tabIndex={-1} aria-label={t.title} className="space-y-2 rounded-lg border bg-canvas p-2">
      <div className="flex items-center justify-between gap-2 px-1">
        <h3 className="font-medium text-[13px]">{t.title}</h3>
        <Badge tone={tones[fate]}>{t.fates[fate]}</Badge>
      </div>
      {(isPending || isShown) && <Changes proposal={proposal} />}
      {isPending && problems.length > 0 && (
        <Callout tone="warning" title={t.problems}>
          {problems.map((problem, index) => (
            <p key={index}>{problem}</p>
          ))}
        </Callout>
      )}
      {write.error && <Callout tone="danger">{write.error.message}</Callout>}
      {fate === "applied" && <p className="px-1 text-[13px] text-muted">{t.notPublished}</p>}
      <div className="flex flex-wrap gap-2">
        {isPending && (
          <Button
            size="sm"
            variant="primary"
            disabled={disabled}
            loading={write.isPending}
            onClick={press(() => write.mutate(apply))}
          >
            {t.apply}
          </Button>
        )}
        {fate === "applied" && (
          <Button size="sm" disabled={disabled} loading={write.isPending} onClick={press(() => write.mutate(undo))}>
            {t.undo}
          </Button>
        )}
        {fate === "discarded" && !hasPending && (
          <Button size="sm" disabled={disabled} onClick={press(() => recover(id))}>
            {t.recover}
          </Button>
        )}
        {fate === "outdated" && (
          <Button size="sm" disabled={disabled} onClick={press(() => ask({ text: t.redoRequest }))}>
            {t.redo}
          </Button>
        )}
        {isPending ? (
          <Button size="sm" disabled={disabled} onClick={press(() => discard(id))}>
            {t.discard}
          </Button>
        ) : (
          <Button size="sm" variant="ghost" aria-expanded={isShown} onClick={() => setIsShown(!isShown)}>
            {isShown ? t.hide : t.show}
          </Button>
        )}
      </div>
    </section>
  );
}
