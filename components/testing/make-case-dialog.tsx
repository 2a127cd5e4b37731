import { ThumbsDown, ThumbsUp } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { ChoiceCards } from "@/components/ui/choice";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import type { Judgement } from "@/lib/test-cases/sources/create-case-from";

type Props = { review?: Judgement; onMake: (judgement: Judgement) => Promise<unknown>; onClose: () => void };

/** Only the admin knows whether the case should keep a reply as it is or catch it. */
export function MakeCaseDialog({ review, onMake, onClose }: Props) {
  const t = useMessages("testing").make;
  const [mark, setMark] = useState(review?.mark);
  const [comment, setComment] = useState(review?.comment ?? "");
  return (
    <ConfirmDialog
      open
      size="md"
      tone="primary"
      title={t.label}
      confirmLabel={t.confirm}
      disabled={!mark}
      onConfirm={() => onMake({ mark, comment })}
      onOpenChange={onClose}
    >
      <ChoiceCards
        label={t.question}
        value={mark}
        onChange={setMark}
        options={[
          { value: "bad", icon: ThumbsDown, ...t.bad },
          { value: "good", icon: ThumbsUp, ...t.good },
        ]}
      />
      {mark === "bad" && (
        <Field label={t.comment} hint={t.commentHint} optional>
          <Textarea maxLength={1000} value={comment} onChange={({ target }) => setComment(target.value)} />
        </Field>
      )}
    </ConfirmDialog>
  );
}
