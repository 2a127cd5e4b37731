import clsx from "clsx";
import { UserRound } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge, type Tone } from "@/components/ui/badge";
import type { ConversationContact } from "@/lib/contacts/views";
import type { Summary } from "@/lib/inbox/views";
import { VISITOR_CODE_LENGTH } from "@/lib/inbox/vocabulary";
import type { ConversationStatus } from "@/lib/protocol/conversation";
import { useMembers } from "./queries";

const isName = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
export type Named = Summary & { contact: ConversationContact | null };

const knownName = ({ contact, user, channel, contactEmail }: Named) =>
  [contact?.name?.value, contact?.email?.value, contact?.phone?.value, channel?.address, user?.id, contactEmail].find(
    isName,
  );

export function useCustomerName(conversation: Named | undefined): string {
  const t = useMessages("inbox");
  if (!conversation) return "";
  return (
    knownName(conversation) ?? t.visitor({ code: conversation.customerId.slice(-VISITOR_CODE_LENGTH).toUpperCase() })
  );
}

export function useAssigneeName({ assigneeId }: Summary): string | undefined {
  const t = useMessages("inbox");
  const members = useMembers().data;
  return assigneeId && members ? (members.find(({ id }) => id === assigneeId)?.name ?? t.formerMember) : undefined;
}

/** The members who can see the conversation, and so can be given it. */
export const useAssignable = ({ teamId }: Summary) =>
  useMembers().data?.filter(({ limited, teamIds }) => !limited || teamIds.includes(teamId ?? "")) ?? [];

export function CustomerAvatar({ conversation, className }: { conversation: Named; className?: string }) {
  const initials = knownName(conversation)
    ?.match(/(?<!\S)\p{L}/gu)
    ?.slice(0, 2);
  return (
    <span
      aria-hidden
      className={clsx(
        "grid size-8 shrink-0 place-items-center rounded-full font-semibold text-xs uppercase",
        conversation.user ? "bg-accent-soft text-accent-ink" : "bg-line/70 text-muted",
        className,
      )}
    >
      {initials ? initials.join("") : <UserRound className="size-4" />}
    </span>
  );
}

const tones: Record<ConversationStatus, Tone> = {
  agent: "neutral",
  waiting: "warning",
  human: "accent",
  resolved: "success",
};

export function StatusBadge({ status }: { status: ConversationStatus }) {
  return <Badge tone={tones[status]}>{useMessages("inbox").status[status]}</Badge>;
}
