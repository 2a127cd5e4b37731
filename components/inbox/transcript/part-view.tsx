import clsx from "clsx";
import { BookOpen, Stamp, Wrench } from "lucide-react";
import { FileView } from "@/components/attachments/file-view";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Markdown } from "@/components/ui/markdown";
import { textsIn } from "@/lib/language/texts";
import type { Message } from "@/lib/protocol/conversation";
import type { MessagePart } from "@/lib/protocol/parts";
import { linkTo } from "@/widget/markdown/plain-text";
import { CardView } from "./card-view";

const bubbles = {
  user: "rounded-bl-sm bg-subtle",
  assistant: "rounded-br-sm border",
  team: "rounded-br-sm bg-accent-soft",
};
const toolTones = { running: "neutral", success: "success", error: "danger", unknown: "warning" } as const;
const approvalTones = { pending: "warning", approved: "success", declined: "danger", expired: "neutral" } as const;

export function PartView({ part, from }: { part: MessagePart; from: Message["role"] }) {
  const t = useMessages("inboxTranscript");
  const language = useLanguage();
  switch (part.type) {
    case "text":
      return (
        <div dir="auto" className={clsx("markdown wrap-anywhere max-w-full rounded-xl px-3 py-2", bubbles[from])}>
          {part.transcribed && <p className="text-muted text-xs">{t.transcribed}</p>}
          {from === "user" ? (
            <p className="whitespace-pre-wrap">{part.text}</p>
          ) : (
            <Markdown text={part.text} literal={part.literal} />
          )}
          {part.folded && (
            <details className="mt-2 text-muted text-xs">
              <summary className="cursor-pointer">{t.folded}</summary>
              <p className="mt-1 whitespace-pre-wrap">{part.folded}</p>
            </details>
          )}
        </div>
      );
    case "action":
      return <CardView card={part} />;
    case "file":
      return <FileView file={part} />;
    case "tool_call":
      return (
        <Badge tone={toolTones[part.status]} icon={Wrench}>
          {part.label} · {textsIn(language).widget.tool[part.shownAs ?? part.status]}
        </Badge>
      );
    case "approval":
      return (
        <Badge tone={approvalTones[part.status]} icon={Stamp}>
          {part.label} · {textsIn(language).widget.approval[part.status]}
        </Badge>
      );
    case "source": {
      const link = linkTo(part.url ?? "");
      return (
        <Badge icon={BookOpen}>
          {t.source}:{" "}
          {link ? (
            <a {...link} className="underline">
              {part.title}
            </a>
          ) : (
            part.title
          )}
        </Badge>
      );
    }
  }
}
