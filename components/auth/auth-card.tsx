"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { usePreferences } from "@/components/i18n/preferences";
import { languageNames } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Segmented } from "@/components/ui/choice";
import { Logo } from "@/components/ui/logo";
import { PageHeader } from "@/components/ui/section";
import { languages } from "@/lib/language/languages";
import { PASSWORD_LENGTH } from "@/lib/platform/fields";
import { TextField } from "./form";

function LanguageChoice({ hideLabel }: { hideLabel?: boolean }) {
  const { language, setPreference } = usePreferences();
  return (
    <Segmented
      label={useMessages("auth").language}
      hideLabel={hideLabel}
      options={languages.map((value) => ({ value, label: languageNames[value] }))}
      value={language}
      onChange={(value) => setPreference("language", value)}
    />
  );
}

export function AuthCard({ children, ...heading }: { title: string; description?: string; children: ReactNode }) {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col items-center gap-6 px-4 pt-[10vh] pb-8">
      <Logo />
      <div className="panel w-full space-y-5 p-6 shadow-xs sm:p-8">
        <PageHeader {...heading} />
        {children}
      </div>
      <LanguageChoice hideLabel />
    </main>
  );
}

export function NewPasswordField({ name }: { name: "password" | "newPassword" }) {
  const t = useMessages("auth");
  return (
    <TextField
      name={name}
      label={t[name]}
      hint={t.passwordHint({ min: PASSWORD_LENGTH.min })}
      type="password"
      autoComplete="new-password"
    />
  );
}

export function BackToSignIn() {
  return (
    <Link href="/sign-in" className="link block w-fit">
      {useMessages("auth").backToSignIn}
    </Link>
  );
}
