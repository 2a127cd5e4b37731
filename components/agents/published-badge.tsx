import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import type { AgentView } from "@/lib/agents/agent-view";

export function PublishedBadge(agent: Pick<AgentView, "publishedVersion" | "hasUnpublishedChanges">) {
  const t = useMessages("agents").state;
  if (agent.publishedVersion === null) return <Badge>{t.draft}</Badge>;
  if (agent.hasUnpublishedChanges)
    return <Badge tone="warning">{t.changed({ version: agent.publishedVersion })}</Badge>;
  return <Badge tone="success">{t.live({ version: agent.publishedVersion })}</Badge>;
}
