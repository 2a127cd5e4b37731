"use client";

import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { TextField } from "@/components/auth/form";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ChoiceCards } from "@/components/ui/choice";
import { CopyField } from "@/components/ui/copy-field";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { type Column, Table } from "@/components/ui/table";
import type { Page } from "@/lib/protocol/conversation";
import { type KeyRole, keyRoles } from "@/lib/protocol/team";
import type { ApiKey, CreatedApiKey } from "@/lib/workspaces/views";
import { FormDialog } from "../form-dialog";
import { RemoveButton } from "../remove-button";
import { useResource } from "../use-resource";

function NewKey({ value }: { value: string }) {
  const t = useMessages("settingsApiKeys");
  return (
    <>
      <CopyField label={t.key} value={value} />
      <Callout tone="warning">{t.once}</Callout>
    </>
  );
}

function CreateKeyDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages("settingsApiKeys");
  const names = useMessages("roles");
  const [role, setRole] = useState<KeyRole>("admin");
  return (
    <FormDialog
      title={t.create}
      submitLabel={t.create}
      send={({ name }) => api.post<CreatedApiKey>("/api-keys", { name, role })}
      outcome={({ key }) => <NewKey value={key} />}
      onClose={onClose}
    >
      <TextField name="name" label={t.name} hint={t.nameHint} placeholder={t.example} autoComplete="off" />
      <ChoiceCards
        label={t.role}
        value={role}
        onChange={setRole}
        options={keyRoles.map((value) => ({ value, label: names[value], description: t.abilities[value] }))}
      />
    </FormDialog>
  );
}

export function ApiKeys() {
  const t = useMessages("settingsApiKeys");
  const names = useMessages("roles");
  const format = useFormat();
  const keys = useResource<Page<ApiKey>>("/api-keys");
  const [creating, setCreating] = useState(false);
  const columns: Column<ApiKey>[] = [
    {
      header: t.name,
      className: "wrap-anywhere",
      cell: ({ name, start }) => (
        <>
          <p className="font-medium">{name}</p>
          <code className="whitespace-nowrap text-muted text-xs">{start}…</code>
        </>
      ),
    },
    { header: t.role, cell: ({ role }) => names[role] },
    { header: t.owner, cell: ({ owner }) => owner?.name ?? t.operator },
    { header: t.created, className: "max-sm:hidden", cell: ({ createdAt }) => format.date(createdAt) },
    {
      header: t.lastUsed,
      cell: ({ lastUsedAt }) => (lastUsedAt ? format.dateTime(lastUsedAt) : t.never),
    },
    {
      header: t.revoke,
      hideHeader: true,
      className: "w-0",
      cell: ({ id, name }) => (
        <RemoveButton path={`/api-keys/${id}`} verb={t.revoke} name={name} consequence={t.consequence} />
      ),
    },
  ];
  return (
    <Section
      title={t.title}
      description={t.description}
      action={
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          {t.create}
        </Button>
      }
    >
      <QueryBoundary query={keys}>
        {({ data }) =>
          data.length ? (
            <Table stacked label={t.title} columns={columns} rows={data} rowKey={({ id }) => id} />
          ) : (
            <EmptyState icon={KeyRound} title={t.empty} description={t.emptyHint} />
          )
        }
      </QueryBoundary>
      {creating && <CreateKeyDialog onClose={() => setCreating(false)} />}
    </Section>
  );
}
