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

export function ProviderNotice() {
  const t = useMessages("editor");
  const settings = useMessages("settingsProvider");
  const format = useFormat();
  const data = useProviderStatus({ fresh: true });
  // The provider's last error stays stored after it recovers, so the admin can hide it. A newer error shows again.
  const [hiddenAt, hide] = useKept("hidden-provider-error", z.string().catch(""));
  const link = (label: string) => (
    <Link href="/settings/provider" className="link">
      {label}
    </Link>
  );

  if (data?.source === "none") {
    return (
      <Callout className={strip}>
        <strong className="font-medium">{t.basic.title}</strong> {t.basic.body} {link(t.basic.action)}
      </Callout>
    );
  }
  if (data?.failingReviews) {
    const { count, message } = data.failingReviews;
    return (
      <Callout tone="warning" className={strip} title={settings.failingReviews({ count })}>
        {message} {link(t.providerError.action)}
      </Callout>
    );
  }
  const error = data?.lastError;
  if (!error || error.at === hiddenAt) return null;
  return (
    <Callout
      tone="warning"
      className={strip}
      title={t.providerError.title({ when: format.dateTime(error.at) })}
      action={<IconButton icon={X} size="sm" label={t.providerError.hide} onClick={() => hide(error.at)} />}
    >
      {error.message} {link(t.providerError.action)}
    </Callout>
  );
}
