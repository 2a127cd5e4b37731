import clsx from "clsx";
import { Bot, ThumbsDown, ThumbsUp } from "lucide-react";
import { useFormat } from "@/components/i18n/use-format";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { MakeCaseButton } from "@/components/testing/make-case-button";
import { namesOf } from "@/components/trace/speakers";
import { Badge } from "@/components/ui/badge";
import { startIn } from "@/lib/protocol/parts";
import { DeliveryMark, DeliveryNote } from "./delivery";
import { PartView } from "./part-view";
import { ReviewButton, ReviewNote } from "./review";
import type { TeamMessage } from "./timeline";
import { TraceButton } from "./trace-button";

export function Time({ at }: { at: string }) {
  return (
    <time dateTime={at} title={useFormat().dateTime(at)}>
      {new Date(at).toLocaleTimeString(useLanguage(), { timeStyle: "short" })}
    </time>
  );
}

/** `agentName` is the entry agent's, in a conversation where others speak too. */
type Props = { agentId: string; agentName?: string; conversationId: string; message: TeamMessage; canRetry: boolean };

export function MessageView({ agentId, agentName, conversationId, message, canRetry }: Props) {
  const t = useMessages("inboxTranscript");
  const { id, role, parts, author, rating, review, speakers, delivery } = message;
  const isAdmin = useSignedIn().role !== "teammate";
  const isReply = role !== "user";
  return (
    <article
      data-role={role}
      className={clsx("flex max-w-[88%] flex-col gap-1", isReply ? "items-end self-end" : "items-start self-start")}
    >
      {[...parts.entries()].map(([place, part]) => (
        <PartView key={place} part={part} from={role} />
      ))}
      <div className="flex flex-wrap items-center justify-end gap-x-1 text-muted text-xs">
        {rating && (
          <Badge tone={rating === "up" ? "success" : "danger"} icon={rating === "up" ? ThumbsUp : ThumbsDown}>
            {t.ratings[rating]}
          </Badge>
        )}
        {message.hasTrace && <TraceButton conversationId={conversationId} messageId={id} />}
        {isReply && <ReviewButton conversationId={conversationId} messageId={id} review={review} />}
        {message.hasTrace && isAdmin && (
          <MakeCaseButton agentId={agentId} source={{ conversationId, messageId: id }} review={review ?? undefined} />
        )}
        {role === "assistant" && <Bot className="ml-1 size-3.5" />}
        <span className="wrap-anywhere">
          {isReply && `${author ?? (speakers ? namesOf(speakers) : agentName) ?? t.agent} · `}
          {startIn(parts) && `${t.byButton} · `}
          <Time at={message.createdAt} />
        </span>
        {delivery && <DeliveryMark status={delivery.status} />}
      </div>
      {delivery && (
        <DeliveryNote conversationId={conversationId} message={message} delivery={delivery} canRetry={canRetry} />
      )}
      {review && <ReviewNote review={review} />}
    </article>
  );
}
