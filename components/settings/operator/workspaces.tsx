"use client";

import { Plus, UserPlus } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { TextField } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { type Column, Table } from "@/components/ui/table";
import type { Page } from "@/lib/protocol/conversation";
import type { CreatedWorkspace, ListedWorkspace, SentInvitation } from "@/lib/workspaces/views";
import { FormDialog } from "../form-dialog";
import { InvitationLink, InvitationOutcome } from "../members/invite-dialog";
import { useResource } from "../use-resource";
import { PlanSelect, planOptions } from "./plan-select";

export function Workspaces() {
  const t = useMessages("settingsOperator");
  const workspaces = useResource<Page<ListedWorkspace>>("/workspaces");
  const [creating, setCreating] = useState(false);
  const [invitingTo, setInvitingTo] = useState<ListedWorkspace>();
  const columns: Column<ListedWorkspace>[] = [
    {
      header: t.workspace,
      className: "wrap-anywhere",
      cell: ({ name, owners }) => (
        <>
          <p className="font-medium">{name}</p>
          <p className="text-[13px] text-muted">{owners.join(", ") || t.noOwner}</p>
        </>
      ),
    },
    { header: t.plan, className: "w-44", cell: (row) => <PlanSelect {...row} /> },
    {
      header: t.actions,
      hideHeader: true,
      className: "w-0",
      cell: (row) => (
        <IconButton
          icon={UserPlus}
          size="sm"
          label={t.inviteOwner({ name: row.name })}
          onClick={() => setInvitingTo(row)}
        />
      ),
    },
  ];
  const ownerField = { label: t.ownerEmail, hint: t.ownerHint, inputMode: "email", autoComplete: "off" } as const;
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
      <QueryBoundary query={workspaces}>
        {({ data }) => <Table stacked label={t.title} columns={columns} rows={data} rowKey={({ id }) => id} />}
      </QueryBoundary>
      {creating && (
        <FormDialog
          title={t.create}
          submitLabel={t.create}
          send={(values) => api.post<CreatedWorkspace>("/workspaces", values)}
          outcome={({ inviteUrl }) => inviteUrl && <InvitationLink url={inviteUrl} />}
          onClose={() => setCreating(false)}
        >
          <TextField name="name" label={t.name} autoComplete="off" />
          <TextField name="ownerEmail" {...ownerField} />
          <Field label={t.plan}>
            <Select name="plan" defaultValue="enterprise">
              {planOptions}
            </Select>
          </Field>
        </FormDialog>
      )}
      {invitingTo && (
        <FormDialog
          title={t.inviteOwner({ name: invitingTo.name })}
          submitLabel={t.invite}
          send={(values) => api.post<SentInvitation>(`/workspaces/${invitingTo.id}/invitations`, values)}
          outcome={(invitation) => <InvitationOutcome {...invitation} />}
          onClose={() => setInvitingTo(undefined)}
        >
          <TextField name="email" {...ownerField} />
        </FormDialog>
      )}
    </Section>
  );
}
