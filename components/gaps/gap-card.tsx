import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import Link from "next/link";
import { use, useState } from "react";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { DraftContext } from "@/components/editor/use-draft";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { Field, FieldError } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { toast } from "@/components/ui/toast";
import { type AnsweredGap, type Gap, type GapStatus, MAX_ANSWER, MAX_QUESTION, REMOVED } from "@/lib/gaps/views";
import type { Added } from "./added-notice";

type Props = { agentId: string; gap: Gap; otherStatus: GapStatus; onAdded(added: Added): void };

export function GapCard({ agentId, gap, otherStatus, onAdded }: Props) {
  const t = useMessages("gaps");
  const format = useFormat();
  const client = useQueryClient();
  const editor = use(DraftContext);
  // What was typed outlasts a refresh of the list. Until then, a team's reply that arrives is shown.
  const [typed, setTyped] = useState<{ question?: string; answer?: string }>({});
  const { question = gap.question, answer = gap.proposal?.answer ?? "" } = typed;
  const path = `/agents/${agentId}/gaps/${gap.id}`;
  const refresh = () => client.invalidateQueries({ queryKey: ["gaps", agentId] });

  const add = useMutation({
    mutationFn: () => api.post<AnsweredGap>(`${path}/answer`, { question, answer }),
    async onSuccess(answered) {
      await Promise.allSettled([refresh(), editor?.refresh()]);
      onAdded({ ...answered, question });
    },
  });
  const move = useMutation({
    mutationFn: (status: GapStatus) => api.patch(path, { status }),
    onSuccess(_, status) {
      if (status === "dismissed") toast(t.dismissed, { undo: () => move.mutate("open") });
      return refresh();
    },
    onError: (error) => toast(error.message, { tone: "danger" }),
  });

  const [questionError, answerError] = [issueAt(add.error, "question"), issueAt(add.error, "answer")];
  const isRewording = typed.question !== undefined || question.includes(REMOVED) || questionError;
  const hint = gap.proposal && (
    <>
      {t.proposed}{" "}
      <Link className="link" href={`/inbox/${gap.proposal.conversationId}?view=all`}>
        {t.original}
      </Link>
    </>
  );

  return (
    <li className="panel space-y-3 p-4">
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1">
          <h3 className="wrap-anywhere font-semibold">{gap.question}</h3>
          <p className="text-[13px] text-muted">
            {t.asked({ count: gap.customers, date: format.date(gap.lastAskedAt) })}
          </p>
        </div>
        {!isRewording && (
          <IconButton icon={Pencil} size="sm" label={t.reword} onClick={() => setTyped({ ...typed, question })} />
        )}
      </div>
      <Evidence gap={gap} />
      {isRewording && (
        <Field label={t.question} hint={t.questionHint} error={questionError}>
          <Input
            maxLength={MAX_QUESTION}
            value={question}
            onChange={(event) => setTyped({ ...typed, question: event.target.value })}
          />
        </Field>
      )}
      <Field label={t.answer} hint={hint} error={answerError}>
        <Textarea
          rows={2}
          maxLength={MAX_ANSWER}
          placeholder={t.answerPlaceholder}
          value={answer}
          onChange={(event) => setTyped({ ...typed, answer: event.target.value })}
        />
      </Field>
      {!questionError && !answerError && <FieldError message={add.error?.message} />}
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" loading={add.isPending} onClick={() => add.mutate()}>
          {t.add}
        </Button>
        <Button
          variant="ghost"
          disabled={add.isPending}
          loading={move.isPending}
          onClick={() => move.mutate(otherStatus)}
        >
          {t.move[otherStatus]}
        </Button>
      </div>
    </li>
  );
}

/** How else it was asked, and where. */
function Evidence({ gap: { wordings, conversations } }: { gap: Gap }) {
  const t = useMessages("gaps");
  const format = useFormat();
  return (
    <div className="space-y-1.5 text-[13px]">
      {wordings.length > 0 && (
        <p className="wrap-anywhere text-muted">
          {t.alsoAsked} {wordings.join(" · ")}
        </p>
      )}
      <details>
        <summary className="w-fit cursor-pointer text-muted hover:text-ink">{t.conversations}</summary>
        <ul className="mt-1.5 flex flex-wrap gap-x-4 gap-y-1.5">
          {conversations.map(({ id, askedAt }) => (
            <li key={id}>
              <Link className="link" href={`/inbox/${id}?view=all`} prefetch={false}>
                {format.dateTime(askedAt)}
              </Link>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
