import { X } from "lucide-react";
import Link from "next/link";
import { z } from "zod";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { useKept } from "./use-kept";
import { useProviderStatus } from "./use-provider-status";

const strip = "rounded-none border-b sm:px-8";

const SettingsLink = ({ children }: { children: string }) => (
  <Link href="/settings/provider" className="link">
    {children}
  </Link>
);

type FailureProps = { name: string; latest: string; title: string; message: string };

/** A failure stays stored after its cause is gone, so the admin can hide it. It shows again when `latest` changes. */
function Failure({ name, latest, title, message }: FailureProps) {
  const t = useMessages("editor").providerError;
  const [hidden, hide] = useKept(`hidden-${name}`, z.string().catch(""));
  if (hidden === latest) return null;
  return (
    <Callout
      tone="warning"
      className={strip}
      title={title}
      action={<IconButton icon={X} size="sm" label={t.hide} onClick={() => hide(latest)} />}
    >
      {message} <SettingsLink>{t.action}</SettingsLink>
    </Callout>
  );
}

export function ProviderNotice() {
  const t = useMessages("editor");
  const settings = useMessages("settingsProvider");
  const format = useFormat();
  const { source, lastError, failingReviews } = useProviderStatus({ fresh: true }) ?? {};
  if (source === "none") {
    return (
      <Callout className={strip}>
        <strong className="font-medium">{t.basic.title}</strong> {t.basic.body}{" "}
        <SettingsLink>{t.basic.action}</SettingsLink>
      </Callout>
    );
  }
  return (
    <>
      {lastError && (
        <Failure
          name="provider-error"
          latest={lastError.at}
          title={t.providerError.title({ when: format.dateTime(lastError.at) })}
          message={lastError.message}
        />
      )}
      {failingReviews && (
        <Failure
          name="failing-reviews"
          latest={String(failingReviews.count)}
          title={settings.failingReviews({ count: failingReviews.count })}
          message={failingReviews.message}
        />
      )}
    </>
  );
}
