import { ThumbsDown, ThumbsUp } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import type { Rating } from "@/lib/protocol/conversation";

export function SatisfactionBadge({ answer }: { answer: Rating }) {
  const t = useMessages("inboxDetails");
  return (
    <Badge tone={answer === "up" ? "success" : "danger"} icon={answer === "up" ? ThumbsUp : ThumbsDown}>
      {t.satisfied[answer]}
    </Badge>
  );
}
