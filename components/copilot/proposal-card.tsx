import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Issue } from "@/components/api/api-error";
import { DefinitionDiff } from "@/components/diff/definition-diff";
import { placeName } from "@/components/editor/place-name";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { messages } from "./messages";
import { useCopilot } from "./use-copilot";
import type { Offer } from "./use-thread";

const tones = {
  pending: "accent",
  applied: "success",
  discarded: "neutral",
  replaced: "neutral",
  outdated: "warning",
} as const;

export function ProposalCard({ id, offer, problems }: { id: number; offer: Offer; problems: Issue[] }) {
  const t = useMessages(messages).proposal;
  const language = useLanguage();
  const { apply, undo, discard, ask, isBusy } = useCopilot();
  const { proposal, before, after, fate } = offer;
  const write = useMutation({ mutationFn: (action: typeof apply) => action(id, proposal) });
  const [isShown, setIsShown] = useState(false);
  const isPending = fate === "pending";
  // An answer on its way builds on this proposal as it stood.
  const disabled = isBusy || write.isPending;

  return (
    <section aria-label={t.title} className="space-y-2 rounded-lg border bg-canvas p-2">
      <div className="flex items-center justify-between gap-2 px-1">
        <h3 className="font-medium text-[13px]">{t.title}</h3>
        <Badge tone={tones[fate]}>{t.fates[fate]}</Badge>
      </div>
      {(isPending || isShown) && <DefinitionDiff before={before} after={after} />}
      {isPending && problems.length > 0 && (
        <Callout tone="warning" title={t.problems}>
          {problems.map(({ path, message }) => (
            <p key={path + message}>
              {placeName(path, after, language)}: {message}
            </p>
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
            onClick={() => write.mutate(apply)}
          >
            {t.apply}
          </Button>
        )}
        {fate === "applied" && (
          <Button size="sm" disabled={disabled} loading={write.isPending} onClick={() => write.mutate(undo)}>
            {t.undo}
          </Button>
        )}
        {fate === "outdated" && (
          <Button size="sm" disabled={disabled} onClick={() => ask({ text: t.redoRequest })}>
            {t.redo}
          </Button>
        )}
        {isPending ? (
          <Button size="sm" disabled={disabled} onClick={() => discard(id)}>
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
