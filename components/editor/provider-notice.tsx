import Link from "next/link";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { messages } from "./messages";
import { useProviderStatus } from "./use-provider-status";

const strip = "rounded-none border-b sm:px-8";

export function ProviderNotice() {
  const t = useMessages(messages);
  const format = useFormat();
  const data = useProviderStatus({ fresh: true });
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
  if (!data?.lastError) return null;
  return (
    <Callout tone="warning" className={strip} title={t.providerError.title(format.dateTime(data.lastError.at))}>
      {data.lastError.message} {link(t.providerError.action)}
    </Callout>
  );
}
