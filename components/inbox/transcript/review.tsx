import { useMutation, useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import { CircleCheck, CircleX } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { tones } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Segmented } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import { MAX_COMMENT_LENGTH, marks } from "@/lib/inbox/vocabulary";
import { refresh } from "../live/refresh";
import type { TeamMessage } from "./timeline";

type Review = NonNullable<TeamMessage["review"]>;
type Props = { conversationId: string; messageId: string; review: Review | null };

const icons = { good: CircleCheck, bad: CircleX };

export const quietButton = "h-6 rounded px-1.5 font-medium hover:bg-subtle hover:text-ink";

export function ReviewNote({ review: { mark, comment, author } }: { review: Review }) {
  return (
    <div
      className={clsx("wrap-anywhere rounded-lg px-2.5 py-1.5 text-xs", tones[mark === "good" ? "success" : "danger"])}
    >
      <p className="font-medium">{useMessages("inboxTranscript").review.by[mark]({ who: author })}</p>
      <p className="whitespace-pre-wrap text-[13px] text-ink">{comment}</p>
    </div>
  );
}

export function ReviewButton(props: Props) {
  const t = useMessages("inboxTranscript").review;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={quietButton} onClick={() => setOpen(true)}>
        {t.open}
      </button>
      {open && <ReviewDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReviewDialog({ conversationId, messageId, review, onClose }: Props & { onClose: () => void }) {
  const t = useMessages("inboxTranscript").review;
  const client = useQueryClient();
  const [mark, setMark] = useState(review?.mark);
  const [comment, setComment] = useState(review?.comment ?? "");
  const path = `/conversations/${conversationId}/reviews/${messageId}`;
  const save = useMutation({
    mutationFn: (keep: boolean) => (keep ? api.put(path, { mark, comment }) : api.delete(path)),
    onSuccess: () => refresh(client, [conversationId]).then(onClose),
  });
  const footer = (
    <>
      {review && <Button onClick={() => save.mutate(false)}>{t.remove}</Button>}
      <Button type="submit" variant="primary" disabled={!mark} loading={save.isPending}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="sm"
      title={t.title}
      description={t.description}
      footer={footer}
      onSubmit={() => save.mutate(true)}
    >
      <Segmented
        label={t.mark}
        value={mark}
        onChange={setMark}
        options={marks.map((value) => ({ value, label: t.marks[value], icon: icons[value] }))}
      />
      <Field label={t.comment} optional>
        <Textarea value={comment} maxLength={MAX_COMMENT_LENGTH} onChange={({ target }) => setComment(target.value)} />
      </Field>
      {save.error && <Callout tone="danger">{save.error.message}</Callout>}
    </Dialog>
  );
}
