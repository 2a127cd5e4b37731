import { RotateCcw } from "lucide-react";
import Link from "next/link";
import { ExplainButton } from "@/components/copilot/buttons";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { TestRecord } from "@/components/records/test-record";
import { MakeCaseButton } from "@/components/testing/make-case-button";
import { LimitNotes } from "@/components/trace/limit-notes";
import { Speakers } from "@/components/trace/speakers";
import { TraceTimeline } from "@/components/trace/trace-timeline";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { eventsOf } from "@/lib/engine/trace";
import type { LogEntry } from "@/lib/traces/views";
import { StepLink } from "./step-link";
import { TestApprovals } from "./test-approvals";

/** What went into one reply. Failures and limits are shown outright; the rest is a click away. */
export function TraceDetails({ trace, onRestart, brief }: { trace: LogEntry; onRestart: () => void; brief?: boolean }) {
  const t = useMessages("testChat").trace;
  const { errors, causes, handoff: handedOff } = useMessages("trace");
  const { stored } = useMessages("records");
  const { agentId } = useDraft();
  const { conversationId, messageId } = trace;
  const handoff = trace.events.find((event) => event.type === "handoff");
  return (
    <div className="space-y-1.5 font-sans text-ink text-xs">
      <Speakers speakers={trace.speakers} />
      {[...trace.events.entries()].map(
        ([place, event]) =>
          event.type === "error" && (
            <Callout key={place} tone="danger" title={errors[event.source]}>
              {event.message}{" "}
              {event.source === "provider" && (
                <Link href="/settings/provider" className="link">
                  {t.checkProvider}
                </Link>
              )}
            </Callout>
          ),
      )}
      {[...trace.events.entries()].map(
        ([place, event]) =>
          event.type === "tool" && event.record && <TestRecord key={place} title={stored} fields={event.record} />,
      )}
      <LimitNotes trace={trace} />
      <TestApprovals trace={trace} />
      {handoff && (
        <Callout
          title={`${handedOff}: ${causes[handoff.cause]}`}
          action={
            <Button size="sm" icon={RotateCcw} onClick={onRestart}>
              {t.startOver}
            </Button>
          }
        >
          {/* Only these causes have a reason worth showing. The others explain themselves or have a note above. */}
          {["procedure", "agent", "card"].includes(handoff.cause) && <p>{handoff.reason}</p>}
          <p className="text-muted">{t.onlyATest}</p>
        </Callout>
      )}
      {!brief && (
        <div>
          <TraceTimeline trace={trace} stepAs={StepLink} own={eventsOf(agentId, trace)} />
          <div className="flex items-center gap-2">
            <ExplainButton reply={trace} />
            <MakeCaseButton agentId={agentId} source={{ conversationId, messageId }} />
          </div>
        </div>
      )}
    </div>
  );
}
