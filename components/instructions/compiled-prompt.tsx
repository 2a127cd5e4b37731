import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { QueryBoundary } from "@/components/ui/query-boundary";

export function CompiledPrompt() {
  const t = useMessages("instructions").prompt;
  const format = useFormat();
  const { agentId, revision } = useDraft();
  const query = useQuery({
    queryKey: ["agents", agentId, "prompt", revision],
    queryFn: () => api.get<{ text: string; tokens: number }>(`/agents/${agentId}/prompt`),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <details className="panel group">
      <summary className="flex list-none items-center gap-2 rounded-lg p-3 font-medium">
        <ChevronRight className="size-4 text-muted transition-transform group-open:rotate-90" />
        <span className="flex-1">{t.title}</span>
        {query.data && <Badge>{t.tokens({ count: format.number(query.data.tokens) })}</Badge>}
      </summary>
      <div className="space-y-3 border-t p-3">
        <p className="text-[13px] text-muted">{t.description}</p>
        <QueryBoundary query={query}>
          {({ text }) => (
            <pre className="wrap-anywhere whitespace-pre-wrap rounded-md bg-subtle p-3 text-xs/5">{text}</pre>
          )}
        </QueryBoundary>
      </div>
    </details>
  );
}
