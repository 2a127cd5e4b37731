"use client";

import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";

function DeadEnd({ title, body, children }: { title: string; body: string; children: ReactNode }) {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center p-6 text-center">
      <Logo />
      <h1 className="mt-6 font-semibold text-xl tracking-tight">{title}</h1>
      <p className="mt-1 mb-6 text-muted">{body}</p>
      <div className="flex flex-wrap justify-center gap-2">{children}</div>
    </main>
  );
}

export function NotFound() {
  const t = useMessages("shell").notFound;
  return (
    <DeadEnd title={t.title} body={t.body}>
      <ButtonLink href="/" variant="primary">
        {t.home}
      </ButtonLink>
    </DeadEnd>
  );
}

export function Crashed({ retry }: { retry: () => void }) {
  const { crashed: t, notFound } = useMessages("shell");
  return (
    <DeadEnd title={t.title} body={t.body}>
      <Button variant="primary" onClick={() => retry()}>
        {t.retry}
      </Button>
      <ButtonLink href="/">{notFound.home}</ButtonLink>
    </DeadEnd>
  );
}
