"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Select } from "@/components/ui/select";
import { toast } from "@/components/ui/toast";
import type { Me, Member } from "@/lib/workspaces/views";
import { useChange } from "../use-resource";
import { grantableRoles } from "./grantable-roles";

export function RoleSelect({ member, me }: { member: Member; me: Me }) {
  const t = useMessages("settingsMembers");
  const names = useMessages("roles");
  const change = useChange();
  const [ownRole, setOwnRole] = useState<string>();
  const send = (role?: string) => change(api.patch(`/members/${member.id}`, { role }));
  const setRole = useMutation({
    mutationFn: send,
    onSuccess: () => toast(t.roleChanged),
    onError: (error) => toast(error.message, { tone: "danger" }),
  });
  return (
    <>
      <Select
        aria-label={t.roleOf({ name: member.name })}
        value={setRole.isPending ? setRole.variables : member.role}
        onChange={({ target }) => (member.id === me.user.id ? setOwnRole : setRole.mutate)(target.value)}
      >
        {grantableRoles(me.role).map((role) => (
          <option key={role} value={role}>
            {names[role]}
          </option>
        ))}
      </Select>
      <ConfirmDialog
        open={ownRole !== undefined}
        onOpenChange={() => setOwnRole(undefined)}
        title={t.stepDown}
        description={t.stepDownHint}
        confirmLabel={t.stepDown}
        onConfirm={() => send(ownRole)}
      />
    </>
  );
}
