"use client";

import { LockKeyhole, Pencil, PlugZap, Plus } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu, MenuItem } from "@/components/ui/menu";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { type Column, Table } from "@/components/ui/table";
import type { Page } from "@/lib/protocol/conversation";
import type { Grant, SecretSummary, UsedSecret } from "@/lib/workspaces/views";
import { connectDialogs } from "../connections/reconnect";
import { RemoveButton } from "../remove-button";
import { useResource } from "../use-resource";
import { SecretDialog } from "./secret-dialog";

export function Secrets() {
  const t = useMessages("settingsSecrets");
  const oauth = useMessages("settingsConnections");
  const secrets = useResource<Page<UsedSecret>>("/secrets");
  const [editing, setEditing] = useState<{ secret?: SecretSummary; grant?: Grant }>();
  const Dialog = editing?.grant ? connectDialogs[editing.grant] : SecretDialog;
  const agentsOf = ({ usedBy }: UsedSecret) =>
    usedBy.map(({ name, isLive }) => (isLive ? t.live({ agent: name }) : t.draft({ agent: name })));
  const columns: Column<UsedSecret>[] = [
    {
      header: t.name,
      className: "wrap-anywhere",
      cell: ({ name, connection }) => (
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <code className="font-medium text-xs">{name}</code>
          {connection && (
            <Badge tone={connection.hasLapsed ? "danger" : "success"}>
              {connection.hasLapsed ? oauth.lapsed : oauth.connected}
            </Badge>
          )}
        </span>
      ),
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
          <IconButton
            icon={secret.connection ? PlugZap : Pencil}
            size="sm"
            label={(secret.connection ? oauth.reconnectTo : t.change)({ name: secret.name })}
            onClick={() => setEditing({ secret, grant: secret.connection?.grant })}
          />
          <RemoveButton
            path={`/secrets/${secret.name}`}
            verb={t.delete}
            name={secret.name}
            consequence={secret.usedBy.length > 0 ? t.inUse({ agents: agentsOf(secret).join(", ") }) : t.unused}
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
        <>
          <Menu trigger={<Button icon={PlugZap}>{oauth.connect}</Button>}>
            <MenuItem onSelect={() => setEditing({ grant: "authorization_code" })}>{oauth.signIn.title}</MenuItem>
            <MenuItem onSelect={() => setEditing({ grant: "client_credentials" })}>{oauth.client.title}</MenuItem>
          </Menu>
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            {t.add}
          </Button>
        </>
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
      {editing && <Dialog secret={editing.secret} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
