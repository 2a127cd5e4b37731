import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { z } from "zod";
import { api } from "@/components/api/api";
import { useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useKept } from "@/components/editor/use-kept";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Field } from "@/components/ui/field";
import { revealResult } from "@/components/ui/reveal";
import { Section } from "@/components/ui/section";
import { Textarea } from "@/components/ui/textarea";
import { activeLimits } from "@/lib/engine/limits/active-limits";
import type { LimitAction, Violation } from "@/lib/engine/trace";
import { MAX_MESSAGE_LENGTH } from "@/lib/protocol/conversation";

type Verdict = { violations: Violation[]; action?: LimitAction; message?: string; unreviewed?: string };

export function TryReply() {
  const t = useMessages("limits").trial;
  const { agentId, draft, flush } = useDraft();
  const { refused, conflicts } = useDraftStore();
  const [customerMessage, setCustomerMessage] = useKept("tried-message", z.string().catch(""));
  const [text, setText] = useKept("tried-reply", z.string().catch(""));
  const hasLimits = activeLimits(draft).length > 0;
  // A verdict is shown only for as long as what it judged is on screen.
  const judged = JSON.stringify([text, customerMessage, draft.limits]);
  const check = useMutation({
    async mutationFn(_judged: string) {
      await flush();
      return api.post<Verdict>(`/agents/${agentId}/limits/try`, {
        text,
        customerMessage: customerMessage || undefined,
      });
    },
  });
  const isCurrent = check.variables === judged;

  return (
    <Section title={t.title} description={t.description}>
      <Field optional label={t.customer}>
        <Textarea
          rows={1}
          maxLength={MAX_MESSAGE_LENGTH}
          value={customerMessage}
          onChange={(event) => setCustomerMessage(event.target.value)}
        />
      </Field>
      <Field label={t.reply} hint={!hasLimits && t.noLimits}>
        <Textarea
          rows={2}
          maxLength={MAX_MESSAGE_LENGTH}
          placeholder={t.replyExample}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Button
        icon={Play}
        loading={check.isPending}
        disabled={!hasLimits || !text.trim()}
        onClick={() => check.mutate(judged)}
      >
        {t.submit}
      </Button>
      <div aria-live="polite" className="space-y-2">
        {isCurrent && refused.length + conflicts.length > 0 && <Callout tone="warning">{t.unsaved}</Callout>}
        {isCurrent && check.error && <Callout tone="danger">{check.error.message}</Callout>}
        {isCurrent && check.data && <Result {...check.data} />}
      </div>
    </Section>
  );
}

function Result({ violations, action, message, unreviewed }: Verdict) {
  const t = useMessages("limits").trial;
  const { limit } = useMessages("trace");
  return (
    <div ref={revealResult} className="scroll-mb-4 space-y-2">
      {unreviewed && (
        <Callout tone="warning" title={t.unreviewed}>
          {unreviewed} {!action && t.goesOut}
        </Callout>
      )}
      {!action && !unreviewed && <Callout tone="success">{t.passes}</Callout>}
      {action && (
        <Callout tone="warning" title={t.outcomes[action]}>
          <ul className="my-1">
            {violations.map(({ name, reason }) => (
              <li key={name}>
                {limit}: {name} — {reason}
              </li>
            ))}
          </ul>
          {action === "fix" ? t.ifUnfixed : t.instead}: <q>{message}</q>
        </Callout>
      )}
    </div>
  );
}
