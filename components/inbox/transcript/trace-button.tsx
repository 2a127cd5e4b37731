import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { TraceTimeline } from "@/components/trace/trace-timeline";
import { Dialog } from "@/components/ui/dialog";
import { QueryBoundary } from "@/components/ui/query-boundary";
import type { Trace } from "@/lib/engine/trace";
import { keys } from "../queries";
import { quietButton } from "./review";

type Props = { conversationId: string; messageId: string };

export function TraceButton({ conversationId, messageId }: Props) {
  const t = useMessages("inboxTranscript");
  const [open, setOpen] = useState(false);
  const query = useQuery({
    queryKey: [...keys.conversation(conversationId), "trace", messageId],
    queryFn: () => api.get<Trace>(`/conversations/${conversationId}/traces/${messageId}`),
    enabled: open,
  });
  return (
    <>
      <button type="button" className={quietButton} onClick={() => setOpen(true)}>
        {t.trace}
      </button>
      <Dialog open={open} onOpenChange={setOpen} title={t.traceTitle}>
        <QueryBoundary query={query}>{(trace) => <TraceTimeline trace={trace} open />}</QueryBoundary>
      </Dialog>
    </>
  );
}
