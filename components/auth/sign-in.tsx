"use client";

import Link from "next/link";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { AuthCard } from "./auth-card";
import { Form, TextField, useSubmission } from "./form";
import { localTarget } from "./local-target";
import { messages } from "./messages";

export function SignIn({ needsSetup }: { needsSetup: boolean }) {
  const t = useMessages(messages);
  const signIn = useSubmission(async (values) => {
    await api.post("/account/sign-in", values);
    const next = new URLSearchParams(location.search).get("next");
    // Someone who was removed from every workspace is told so here, unless they are on their way to join one.
    if (!next?.startsWith("/invite/")) await api.get("/me");
    location.assign(localTarget(next, location.origin));
  });
  return (
    <AuthCard title={t.signIn}>
      {needsSetup && <Callout tone="accent">{t.noOwner}</Callout>}
      <Form submission={signIn} submitLabel={t.signIn} wide>
        <TextField name="email" label={t.email} type="email" autoComplete="username" />
        <TextField name="password" label={t.password} type="password" autoComplete="current-password" />
      </Form>
      <Link href="/forgot-password" className="link block w-fit">
        {t.forgot}
      </Link>
      {!needsSetup && <p className="text-[13px] text-muted">{t.invitationOnly}</p>}
    </AuthCard>
  );
}
