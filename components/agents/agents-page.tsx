"use client";

import { Bot, Copy, Download, Ellipsis, Plus, Trash2, Upload } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { usePages } from "@/components/api/use-pages";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { agentHref } from "@/components/simple/mode";
import { StartLink } from "@/components/start/start-link";
import { DuplicateDialog } from "@/components/transfer/duplicate-dialog";
import { ExportDialog } from "@/components/transfer/export-dialog";
import { ImportDialog } from "@/components/transfer/import-dialog";
import { Button, IconButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { PageBody, PageHeader } from "@/components/ui/section";
import { ShowMore } from "@/components/ui/show-more";
import type { AgentSummary } from "@/lib/agents/agent-view";
import { CreateAgentDialog } from "./create-agent-dialog";
import { DeleteAgentDialog } from "./delete-agent-dialog";
import { PublishedBadge } from "./published-badge";

const dialogs = { duplicate: DuplicateDialog, export: ExportDialog, delete: DeleteAgentDialog };

export function AgentsPage() {
  const t = useMessages("agents");
  const query = usePages<AgentSummary>(["agents"], "/agents");
  const [creating, setCreating] = useState(false);
  const [importing, setImporting] = useState(false);
  const transfer = useMessages("transfer");
  const create = (
    <>
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {transfer.import.action}
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
        {t.new}
      </Button>
    </>
  );
  return (
    <PageBody>
      <PageHeader title={t.title} description={t.description} action={Boolean(query.data?.length) && create} />
      <StartLink ifUnfinished={query.data?.length !== 0} />
      <QueryBoundary query={query}>
        {(agents) =>
          agents.length === 0 ? (
            <EmptyState icon={Bot} title={t.emptyTitle} description={t.empty} action={create} />
          ) : (
            <ul className="panel divide-y overflow-hidden">
              {agents.map((agent) => (
                <Row key={agent.id} agent={agent} />
              ))}
            </ul>
          )
        }
      </QueryBoundary>
      <ShowMore query={query} />
      {creating && <CreateAgentDialog offer={<StartLink />} onClose={() => setCreating(false)} />}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </PageBody>
  );
}

function Row({ agent }: { agent: AgentSummary }) {
  const transfer = useMessages("transfer");
  const [action, setAction] = useState<keyof typeof dialogs>();
  const ActionDialog = action && dialogs[action];
  const t = useMessages("agents");
  const format = useFormat();
  const { simpleMode } = useSignedIn();
  const name = agent.name || t.untitled;
  return (
    <li className="relative flex items-center gap-3 p-3 hover:bg-canvas">
      <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent-ink">
        <Bot className="size-4.5" />
      </span>
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
        <div className="min-w-0 flex-1 basis-48">
          <Link
            href={agentHref(agent.id, simpleMode)}
            className="block truncate font-medium after:absolute after:inset-0"
          >
            {name}
          </Link>
          <p className="text-[13px] text-muted">{t.edited({ when: format.dateTime(agent.updatedAt) })}</p>
        </div>
        <PublishedBadge {...agent} />
      </div>
      <Menu trigger={<IconButton icon={Ellipsis} label={t.actions({ name })} className="relative" />}>
        <MenuItem icon={Copy} onSelect={() => setAction("duplicate")}>
          {transfer.duplicate.action}
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => setAction("export")}>
          {transfer.export.action}
        </MenuItem>
        <MenuSeparator />
        <MenuItem danger icon={Trash2} onSelect={() => setAction("delete")}>
          {t.delete.action}
        </MenuItem>
      </Menu>
      {ActionDialog && <ActionDialog agent={agent} onClose={() => setAction(undefined)} />}
    </li>
  );
}
