"use client";

import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { AuthCard, BackToSignIn } from "./auth-card";
import { Form, TextField, useSubmission } from "./form";

export function ForgotPassword({ sendsEmail }: { sendsEmail: boolean }) {
  const t = useMessages("auth");
  const ask = useSubmission((values) => api.post("/account/forgot-password", values));
  return (
    <AuthCard title={t.reset.title} description={sendsEmail ? t.reset.description : undefined}>
      {sendsEmail ? (
        <Form submission={ask} submitLabel={t.reset.send} wide>
          <TextField name="email" label={t.email} type="email" autoComplete="username" />
          <div role="status" className="empty:hidden">
            {ask.isSuccess && <Callout tone="success">{t.reset.sent}</Callout>}
          </div>
        </Form>
      ) : (
        <>
          <Callout>{t.reset.noEmail}</Callout>
          <p className="text-[13px] text-muted">
            {t.reset.ownServer} <code className="mt-1 block text-ink">npx cauce reset-password {t.reset.ownEmail}</code>
          </p>
        </>
      )}
      <BackToSignIn />
    </AuthCard>
  );
}
