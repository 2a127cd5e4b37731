import clsx from "clsx";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Disclosure } from "@/components/trace/disclosure";
import { Badge } from "@/components/ui/badge";
import type { ReplayedReply } from "@/lib/engine/report";
import { aspectNames } from "@/lib/test-cases/views";
import { ReplyView } from "./reply-view";

export function ReplayReport({ replies }: { replies: ReplayedReply[] }) {
  const t = useMessages("testing");
  const language = useLanguage();
  const hasChanged = replies.some(({ differences }) => differences.length > 0);
  return (
    <ol aria-label={t.result.transcript} className="space-y-2">
      {replies.map((reply) => {
        const { messageId, customerMessage, differences, isReworded } = reply;
        return (
          <li key={messageId} className={clsx("panel space-y-2 p-3", differences.length > 0 && "border-warning")}>
            <div className="flex flex-wrap items-start gap-1">
              <p className="wrap-anywhere mr-auto min-w-0 whitespace-pre-wrap rounded-xl bg-subtle px-3 py-2">
                {customerMessage || "…"}
              </p>
              {differences.map((aspect) => (
                <Badge key={aspect} tone="warning">
                  {aspectNames[aspect][language]}
                </Badge>
              ))}
            </div>
            {differences.length > 0 ? (
              <SideBySide reply={reply} />
            ) : (
              <Disclosure open={isReworded && !hasChanged} summary={t.statuses[isReworded ? "wording" : "same"]}>
                <SideBySide reply={reply} />
              </Disclosure>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function SideBySide({ reply: { version, before, after } }: { reply: ReplayedReply }) {
  const t = useMessages("testing").replay;
  const heading = "mb-1.5 border-b pb-1 font-medium text-muted text-xs";
  return (
    <div className="grid @lg:grid-cols-2 grid-cols-1 gap-4">
      <div>
        <h3 className={heading}>{t.before}</h3>
        <ReplyView reply={before} version={version} />
      </div>
      <div>
        <h3 className={heading}>{t.after}</h3>
        <ReplyView reply={after} />
      </div>
    </div>
  );
}
