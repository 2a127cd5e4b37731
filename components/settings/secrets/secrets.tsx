"use client";

import { LockKeyhole, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { type Column, Table } from "@/components/ui/table";
import type { Page } from "@/lib/protocol/conversation";
import type { SecretSummary, UsedSecret } from "@/lib/workspaces/views";
import { RemoveButton } from "../remove-button";
import { useResource } from "../use-resource";
import { messages } from "./messages";
import { SecretDialog } from "./secret-dialog";

export function Secrets() {
  const t = useMessages(messages);
  const secrets = useResource<Page<UsedSecret>>("/secrets");
  const [editing, setEditing] = useState<{ secret?: SecretSummary }>();
  const agentsOf = ({ usedBy }: UsedSecret) =>
    usedBy.map(({ name, isLive }) => (isLive ? t.live(name) : t.draft(name)));
  const columns: Column<UsedSecret>[] = [
    {
      header: t.name,
      className: "wrap-anywhere",
      cell: ({ name }) => <code className="font-medium text-xs">{name}</code>,
    },
    { header: t.origins, className: "wrap-anywhere whitespace-pre-line", cell: ({ origins }) => origins.join("\n") },
    {
      header: t.usedBy,
      className: "wrap-anywhere whitespace-pre-line",
      cell: (secret) => agentsOf(secret).join("\n") || "—",
    },
    {
      header: t.actions,
      hideHeader: true,
      className: "w-0 whitespace-nowrap",
      cell: (secret) => (
        <>
          <IconButton icon={Pencil} size="sm" label={t.change(secret.name)} onClick={() => setEditing({ secret })} />
          <RemoveButton
            path={`/secrets/${secret.name}`}
            verb={t.delete}
            name={secret.name}
            consequence={secret.usedBy.length > 0 ? t.inUse(agentsOf(secret).join(", ")) : t.unused}
          />
        </>
      ),
    },
  ];
  return (
    <Section
      title={t.title}
      description={t.description}
      action={
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t.add}
        </Button>
      }
    >
      <QueryBoundary query={secrets}>
        {({ data }) =>
          data.length ? (
            <Table stacked label={t.title} columns={columns} rows={data} rowKey={({ name }) => name} />
          ) : (
            <EmptyState icon={LockKeyhole} title={t.empty} description={t.emptyHint} />
          )
        }
      </QueryBoundary>
      {editing && <SecretDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
