"use client";

import { Bot, Ellipsis, Plus, Trash2 } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { usePages } from "@/components/api/use-pages";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu, MenuItem } from "@/components/ui/menu";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { PageBody, PageHeader } from "@/components/ui/section";
import { ShowMore } from "@/components/ui/show-more";
import type { AgentSummary } from "@/lib/agents/agent-view";
import { CreateAgentDialog } from "./create-agent-dialog";
import { DeleteAgentDialog } from "./delete-agent-dialog";
import { messages } from "./messages";
import { PublishedBadge } from "./published-badge";

export function AgentsPage() {
  const t = useMessages(messages);
  const query = usePages<AgentSummary>(["agents"], "/agents");
  const [creating, setCreating] = useState(false);
  const [deleting, setDeleting] = useState<AgentSummary>();
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t.new}
    </Button>
  );
  return (
    <PageBody>
      <PageHeader title={t.title} description={t.description} action={Boolean(query.data?.length) && create} />
      <QueryBoundary query={query}>
        {(agents) =>
          agents.length === 0 ? (
            <EmptyState icon={Bot} title={t.emptyTitle} description={t.empty} action={create} />
          ) : (
            <ul className="panel divide-y overflow-hidden">
              {agents.map((agent) => (
                <Row key={agent.id} agent={agent} onDelete={() => setDeleting(agent)} />
              ))}
            </ul>
          )
        }
      </QueryBoundary>
      <ShowMore query={query} />
      {creating && <CreateAgentDialog onClose={() => setCreating(false)} />}
      {deleting && <DeleteAgentDialog agent={deleting} onClose={() => setDeleting(undefined)} />}
    </PageBody>
  );
}

function Row({ agent, onDelete }: { agent: AgentSummary; onDelete: () => void }) {
  const t = useMessages(messages);
  const format = useFormat();
  const name = agent.name || t.untitled;
  return (
    <li className="relative flex items-center gap-3 p-3 hover:bg-canvas">
      <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent-ink">
        <Bot className="size-4.5" />
      </span>
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
        <div className="min-w-0 flex-1 basis-48">
          <Link
            href={`/agents/${agent.id}/general`}
            className="block truncate font-medium after:absolute after:inset-0"
          >
            {name}
          </Link>
          <p className="text-[13px] text-muted">{t.edited(format.dateTime(agent.updatedAt))}</p>
        </div>
        <PublishedBadge {...agent} />
      </div>
      <Menu trigger={<IconButton icon={Ellipsis} label={t.actions(name)} className="relative" />}>
        <MenuItem danger icon={Trash2} onSelect={onDelete}>
          {t.delete.action}
        </MenuItem>
      </Menu>
    </li>
  );
}
