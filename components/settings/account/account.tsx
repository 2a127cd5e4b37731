"use client";

import { useState } from "react";
import { api } from "@/components/api/api";
import { NewPasswordField } from "@/components/auth/auth-card";
import { Form, TextField, useSubmission } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/section";
import { toast } from "@/components/ui/toast";

export function Account() {
  const t = useMessages("settingsAccount");
  const names = useMessages("roles");
  const { user, role } = useSignedIn();
  // The form's key, so that each change empties it.
  const [changes, setChanges] = useState(0);
  const change = useSubmission(async (values) => {
    await api.post("/account/change-password", values);
    setChanges(changes + 1);
    toast(t.changed);
  });
  return (
    <>
      <Section title={t.title}>
        <div className="panel wrap-anywhere p-4">
          <p className="font-medium">
            {user.name} <Badge>{names[role]}</Badge>
          </p>
          <p className="text-muted">{user.email}</p>
        </div>
      </Section>
      <Section title={t.change} description={t.changeHint}>
        <div className="max-w-sm">
          <Form key={changes} submission={change} submitLabel={t.change}>
            <input hidden readOnly autoComplete="username" value={user.email} />
            <TextField name="currentPassword" label={t.current} type="password" autoComplete="current-password" />
            <NewPasswordField name="newPassword" />
          </Form>
        </div>
      </Section>
    </>
  );
}
