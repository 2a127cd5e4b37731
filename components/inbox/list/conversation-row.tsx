import clsx from "clsx";
import { Eye, MailWarning, Stamp, Tag, UserRound } from "lucide-react";
import { useEffect, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import type { ListedConversation } from "@/lib/inbox/list/list-conversations";
import { Age } from "../age";
import { ChannelBadge } from "../channel-badge";
import { useReplyDraft } from "../composer/use-reply-draft";
import { useIsTyping } from "../live/live-inbox";
import { CustomerAvatar, StatusBadge, useAssigneeName, useCustomerName } from "../people";
import { linkFrom, type Place } from "../place";
import { SatisfactionBadge } from "../satisfaction-badge";
import { TeamBadges } from "../team-badges";

export function ConversationRow({ row, place }: { row: ListedConversation; place: Place }) {
  const t = useMessages("inboxList");
  const { colleague } = useMessages("inbox");
  const name = useCustomerName(row);
  const assignee = useAssigneeName(row);
  const isTyping = useIsTyping(row.id);
  const [draft] = useReplyDraft(row.id);
  const { id, status, preview, handoff } = row;
  const isOpen = id === place.id;
  // Only conversations that are with the team show an unread count.
  const unread = !isOpen && (status === "waiting" || status === "human") ? row.unread : 0;

  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  return (
    <li ref={item} className="border-b">
      <a
        {...linkFrom(place, { id })}
        aria-current={isOpen ? "true" : undefined}
        className={clsx(
          "flex gap-2.5 px-3 py-2.5 -outline-offset-2",
          isOpen ? "bg-canvas shadow-[inset_3px_0_var(--color-accent-ink)]" : "hover:bg-canvas",
        )}
      >
        <CustomerAvatar conversation={row} className="mt-0.5" />
        <span className="min-w-0 flex-1">
          <span className="flex items-baseline gap-2">
            <span className={clsx("flex-1 truncate", unread ? "font-semibold" : "font-medium")}>{name}</span>
            <Age
              at={row.waitingSince ?? row.updatedAt}
              className={clsx("shrink-0 text-xs", row.waitingSince ? "font-medium text-warning" : "text-muted")}
            />
          </span>
          <span className="flex items-center gap-2">
            <span className={clsx("flex-1 truncate text-[13px]/5", !unread && "text-muted")}>
              {isTyping ? t.typing : preview && t.from[preview.from] + preview.text}
            </span>
            {unread > 0 && (
              <span
                role="img"
                aria-label={t.unread({ count: unread })}
                className="min-w-4.5 rounded-full bg-accent px-1 text-center font-medium text-[11px]/4.5 text-white"
              >
                {unread}
              </span>
            )}
          </span>
          <span className="mt-1 flex flex-wrap gap-1 empty:hidden">
            {(place.view === "all" || place.view === "mine") && <StatusBadge status={status} />}
            <ChannelBadge conversation={row} />
            <TeamBadges conversation={row} />
            {status === "waiting" && handoff?.reason && <Badge>{handoff.reason}</Badge>}
            {assignee && place.view !== "mine" && <Badge icon={UserRound}>{assignee}</Badge>}
            {row.satisfaction && <SatisfactionBadge answer={row.satisfaction} />}
            {row.awaitsApproval && (
              <Badge tone="warning" icon={Stamp}>
                {t.awaitsApproval}
              </Badge>
            )}
            {row.emailProblem === "bounced" && (
              <Badge tone="danger" icon={MailWarning}>
                {t.bounced}
              </Badge>
            )}
            {row.tags.map((tag) => (
              <Badge key={tag} icon={Tag}>
                {tag}
              </Badge>
            ))}
            {row.colleagues.map(({ id, name, writing }) => (
              <Badge key={id} tone="accent" icon={Eye} title={colleague[writing ? "writing" : "viewing"]({ name })}>
                {name}
              </Badge>
            ))}
            {!isOpen && (draft.reply || draft.note) && <Badge tone="warning">{t.draft}</Badge>}
          </span>
        </span>
      </a>
    </li>
  );
}
