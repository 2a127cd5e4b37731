import { useQueryClient } from "@tanstack/react-query";
import { ArrowDown, Lock } from "lucide-react";
import { Fragment } from "react";
import { api } from "@/components/api/api";
import { DecidedApproval, PendingApproval } from "@/components/approvals/approval-card";
import { ToolRunCard } from "@/components/approvals/tool-run-card";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { useIsWindowClosed } from "../composer/closed-window";
import { useIsTyping } from "../live/live-inbox";
import { refresh } from "../live/refresh";
import { seenIn } from "../seen";
import { useShortcuts } from "../use-shortcuts";
import { MessageView, Time } from "./message-view";
import { timelineOf } from "./timeline";
import { useFollowEnd } from "./use-follow-end";

export function Transcript({ conversation }: { conversation: TeamConversation }) {
  const t = useMessages("inboxTranscript");
  const format = useFormat();
  const isTyping = useIsTyping(conversation.id);
  const isClosed = useIsWindowClosed(conversation);
  const entries = timelineOf(conversation);
  const agentName = conversation.messages
    .flatMap(({ speakers = [] }) => speakers)
    .find(({ id }) => id === conversation.agentId)?.name;
  const { scroller, onScroll, isAway, toEnd } = useFollowEnd();
  // It only leads to the button, since a stray key must not approve a refund.
  useShortcuts({ p: () => scroller.current?.querySelector<HTMLElement>("[data-decides]")?.focus() }, { waits: true });

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        role="log"
        aria-label={t.transcript}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={onScroll}
        className="relative h-full overflow-y-auto -outline-offset-2"
      >
        <div className="mx-auto flex max-w-3xl flex-col gap-3 px-4 pt-4 pb-2">
          {entries.map((entry, index) => {
            const day = format.date(entry.createdAt);
            const previous = entries[index - 1];
            return (
              <Fragment key={`${entry.type} ${entry.id}`}>
                {(!previous || format.date(previous.createdAt) !== day) && (
                  <p className="flex items-center gap-3 text-muted text-xs before:flex-1 before:border-line before:border-t after:flex-1 after:border-line after:border-t">
                    {day}
                  </p>
                )}
                {entry.type === "message" && (
                  <MessageView
                    agentId={conversation.agentId}
                    agentName={agentName}
                    conversationId={conversation.id}
                    message={entry}
                    canRetry={!isClosed}
                  />
                )}
                {entry.type === "note" && <Note note={entry} />}
                {entry.type === "approval" && <DecidedApproval approval={entry.approval} />}
                {entry.type === "run" && (
                  <ToolRunCard run={entry} isLatest={entry.id === conversation.toolRuns.at(-1)?.id} />
                )}
                {entry.type === "activity" && (
                  <p className="wrap-anywhere text-center text-muted text-xs">
                    {t.activity[entry.kind]({
                      who: entry.author,
                      to: entry.assignee ?? "",
                      team: entry.team ?? "",
                      time: entry.snoozedUntil ? format.dateTime(entry.snoozedUntil) : "",
                    })}{" "}
                    · <Time at={entry.createdAt} />
                  </p>
                )}
              </Fragment>
            );
          })}
          <WaitingRequests conversation={conversation} />
          <p className="min-h-4 text-muted text-xs">
            {isTyping ? t.customerTyping : conversation.replying && t.agentReplying}
          </p>
        </div>
      </div>
      {isAway && (
        <IconButton
          icon={ArrowDown}
          label={t.latest}
          variant="secondary"
          className="absolute right-4 bottom-3"
          onClick={toEnd}
        />
      )}
    </div>
  );
}

/** They stay at the end, however much has been said since. */
function WaitingRequests({ conversation }: { conversation: TeamConversation }) {
  const { id, status, approvals } = conversation;
  const t = useMessages("approvals");
  const client = useQueryClient();
  const isWithTeam = status === "waiting" || status === "human";
  const hintFor = (procedure: string | null) => [t.silent, procedure && t.silentProcedure({ procedure })].join(" ");
  const giveBack = () => api.patch(`/conversations/${id}`, { status: "agent", seen: seenIn(conversation) });
  return approvals
    .filter((approval) => approval.status === "pending")
    .map((approval) => (
      <PendingApproval
        key={approval.id}
        approval={approval}
        hint={isWithTeam ? hintFor(approval.procedure) : undefined}
        giveBack={isWithTeam && approval.procedure ? giveBack : undefined}
        onSettled={() => refresh(client, [id])}
      />
    ));
}

function Note({ note: { author, text, createdAt } }: { note: TeamConversation["notes"][number] }) {
  const t = useMessages("inboxTranscript");
  return (
    <div role="note" className="rounded-lg border border-warning/25 bg-warning-soft px-3 py-2">
      <p className="flex flex-wrap items-center gap-x-1.5 text-warning text-xs">
        <Lock className="size-3" />
        <span className="wrap-anywhere mr-auto font-medium">
          {author === null ? t.automaticNote : t.note({ author })}
        </span>
        <span>
          {t.teamOnly} · <Time at={createdAt} />
        </span>
      </p>
      <p className="wrap-anywhere mt-1 whitespace-pre-wrap">{text}</p>
    </div>
  );
}
