"use client";

import { api } from "@/components/api/api";
import { Form, TextField, useSubmission } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { CopyField } from "@/components/ui/copy-field";
import { Section } from "@/components/ui/section";
import type { ResetLink } from "@/lib/workspaces/views";

export function PasswordResets() {
  const t = useMessages("settingsOperator");
  const link = useSubmission((values) => api.post<ResetLink>("/password-resets", values));
  return (
    <Section title={t.passwords} description={t.passwordsHint}>
      <div className="max-w-sm">
        <Form submission={link} submitLabel={t.makeLink}>
          <TextField name="email" label={t.email} type="email" autoComplete="off" />
        </Form>
      </div>
      {link.isSuccess && (
        <CopyField label={t.linkFor({ email: link.variables.email ?? "" })} hint={t.linkHint} value={link.data.url} />
      )}
    </Section>
  );
}
