import { useMutation } from "@tanstack/react-query";
import { Bot, Check, Stamp, X } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { once } from "@/components/inbox/once";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { toast } from "@/components/ui/toast";
import type { ApprovalView } from "@/lib/inbox/approvals/views";
import { MAX_COMMENT_LENGTH } from "@/lib/inbox/vocabulary";
import { CallCard, outcomeTones } from "./call-card";

type Choice = "approved" | "declined" | "givenBack";

type Props = {
  approval: ApprovalView;
  /** Anything else that the decider should know. */
  hint?: string;
  /** Gives the conversation back to the agent. With it, that can be done in one step with approving. */
  giveBack?: () => Promise<unknown>;
  /** Called once the request is no longer as shown, whoever decided it. */
  onSettled: () => unknown;
};

export function PendingApproval({ approval, hint, giveBack, onSettled }: Props) {
  const t = useMessages("approvals");
  const format = useFormat();
  const { id, label, team, mayDecide, expiresAt } = approval;
  const [note, setNote] = useState("");
  const decide = useMutation({
    async mutationFn(choice: Choice) {
      // First, because a procedure goes on only if the agent has the conversation when the tool runs.
      if (choice === "givenBack") await giveBack?.();
      const status = choice === "declined" ? choice : "approved";
      return api.post<ApprovalView>(`/approvals/${id}`, { status, note });
    },
    // As toasts, because the card is replaced, and the conversation may leave the decider's inbox.
    onSuccess: ({ status }) => toast(`${label}: ${t.traced[status]}`),
    onError: (error) => toast(error.message, { tone: "danger" }),
    onSettled,
  });
  const button = (choice: Choice) => ({
    disabled: decide.isPending,
    loading: decide.isPending && decide.variables === choice,
    onClick: once(() => decide.mutate(choice)),
  });
  return (
    <CallCard icon={Stamp} heading={team ? t.waitsForTeam({ team }) : t.waits} call={approval} isWaiting>
      <p className="text-muted text-xs">{[hint, t.expires({ time: format.dateTime(expiresAt) })].join(" ")}</p>
      {mayDecide ? (
        <div className="flex flex-wrap justify-end gap-1.5">
          <Input
            className={giveBack ? "basis-full" : "min-w-64 flex-1"}
            aria-label={t.note}
            placeholder={t.note}
            maxLength={MAX_COMMENT_LENGTH}
            value={note}
            onChange={(event) => setNote(event.target.value)}
          />
          {giveBack && (
            <Button icon={Bot} className="max-sm:basis-full sm:mr-auto" {...button("givenBack")}>
              {t.approveAndGiveBack}
            </Button>
          )}
          <Button icon={X} {...button("declined")}>
            {t.decline}
          </Button>
          <Button icon={Check} variant="primary" data-decides {...button("approved")}>
            {t.approve}
          </Button>
        </div>
      ) : (
        <p className="font-medium">{t.notYours({ team: team ?? "" })}</p>
      )}
    </CallCard>
  );
}

export function DecidedApproval({ approval }: { approval: ApprovalView }) {
  const t = useMessages("approvals");
  const format = useFormat();
  const { status, decidedBy, decidedAt, note, problem } = approval;
  const outcome = approval.outcome ?? "running";
  const heading = `${t.decided({ status, name: decidedBy ?? "" })} · ${decidedAt ? format.dateTime(decidedAt) : ""}`;
  return (
    <CallCard icon={Stamp} heading={heading} call={approval}>
      {note && <p className="whitespace-pre-wrap border-l-2 pl-2">{note}</p>}
      {status === "approved" && (
        <p className="flex flex-wrap items-center gap-1.5">
          <Badge tone={outcomeTones[outcome]}>{t.outcomes[outcome]}</Badge>
          {problem ?? (outcome === "not_run" && t.changed)}
        </p>
      )}
    </CallCard>
  );
}
