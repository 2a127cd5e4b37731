import { useMessages } from "@/components/i18n/use-messages";
import { useIsSimplePage } from "@/components/simple/mode";
import { Callout } from "@/components/ui/callout";

/** Says that the server lacks a public address. The setting's name would mean nothing to someone in simple mode. */
export function NotPublic({ children }: { children: string }) {
  const t = useMessages("channels");
  return (
    <Callout tone="warning">
      {children} {!useIsSimplePage() && t.addressSetting}
    </Callout>
  );
}
