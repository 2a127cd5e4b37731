"use client";

import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { AuthCard, BackToSignIn, NewPasswordField } from "./auth-card";
import { Form, useSubmission } from "./form";

export function ResetPassword({ token }: { token: string }) {
  const t = useMessages("auth");
  const reset = useSubmission((values) => api.post("/account/reset-password", { ...values, token }));
  return (
    <AuthCard title={t.reset.choose}>
      {reset.isSuccess ? (
        <Callout tone="success">{t.reset.done}</Callout>
      ) : (
        <Form submission={reset} submitLabel={t.reset.save} wide>
          <NewPasswordField name="newPassword" />
        </Form>
      )}
      <BackToSignIn />
    </AuthCard>
  );
}
