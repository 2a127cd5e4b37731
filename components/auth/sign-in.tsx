"use client";

import Link from "next/link";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { AuthCard } from "./auth-card";
import { Form, TextField, useSubmission } from "./form";

/** Where to go after signing in. A link from anywhere can set `next`, so only this site's pages are followed. */
export function localTarget(next: string | null, origin: string): string {
  const url = next && URL.canParse(next, origin) ? new URL(next, origin) : undefined;
  return url?.href.startsWith(`${origin}/`) ? url.href : `${origin}/`;
}

export function SignIn({ needsSetup }: { needsSetup: boolean }) {
  const t = useMessages("auth");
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
