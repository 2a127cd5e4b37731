"use client";

import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Skeleton } from "@/components/ui/skeleton";
import type { InvitationOffer } from "@/lib/workspaces/views";
import { AuthCard, BackToSignIn, NewPasswordField } from "./auth-card";
import { Form, TextField, useSubmission } from "./form";

export function Invitation({ id }: { id: string }) {
  const t = useMessages("auth");
  const roles = useMessages("roles");
  const language = useLanguage();
  const path = `/invitations/${encodeURIComponent(id)}`;
  const { data: offer, error } = useQuery({
    queryKey: [path, language],
    queryFn: () => api.get<InvitationOffer>(path),
    placeholderData: (previous) => previous,
  });
  const accept = useSubmission(async ({ name, password }) => {
    await api.post(`${path}/accept`, { name, password });
    location.replace("/");
  });

  if (!offer) {
    return (
      <AuthCard title={t.invite.loading}>
        {error ? <Callout tone="danger">{error.message}</Callout> : <Skeleton />}
        <BackToSignIn />
      </AuthCard>
    );
  }
  return (
    <AuthCard
      title={t.invite.title({ workspace: offer.workspace })}
      description={t.invite.description({ role: roles[offer.role] })}
    >
      {offer.account === "existing" ? (
        <>
          <Callout>{t.invite.existing({ email: offer.email })}</Callout>
          <ButtonLink
            variant="primary"
            className="w-full"
            href={`/sign-in?next=${encodeURIComponent(`/invite/${id}`)}`}
          >
            {t.signIn}
          </ButtonLink>
        </>
      ) : (
        <Form submission={accept} submitLabel={t.invite.submit} wide>
          <TextField name="email" label={t.email} value={offer.email} readOnly autoComplete="username" />
          {offer.account === "new" && (
            <>
              <TextField name="name" label={t.name} autoComplete="name" />
              <NewPasswordField name="password" />
            </>
          )}
        </Form>
      )}
    </AuthCard>
  );
}
