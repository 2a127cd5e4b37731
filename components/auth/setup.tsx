"use client";

import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { AuthCard, NewPasswordField } from "./auth-card";
import { Form, TextField, useSubmission } from "./form";

export function Setup({ token }: { token: string }) {
  const t = useMessages("auth");
  const create = useSubmission(async ({ workspaceName, ...person }) => {
    await api.post("/setup", { ...person, token, workspaceName: workspaceName?.trim() || undefined });
    location.replace("/");
  });
  return (
    <AuthCard title={t.setup.title} description={t.setup.description}>
      <Form submission={create} submitLabel={t.setup.submit} wide>
        <TextField name="name" label={t.name} autoComplete="name" />
        <TextField name="email" label={t.email} type="email" autoComplete="username" />
        <NewPasswordField name="password" />
        <TextField name="workspaceName" label={t.setup.workspace} optional autoComplete="organization" />
      </Form>
    </AuthCard>
  );
}
