import { ExternalLink } from "lucide-react";
import { useState } from "react";
import { NotPublic } from "@/components/channels/not-public";
import { useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { useVersion } from "@/components/versions/use-version";
import { appearanceOf } from "@/lib/definition/appearance";
import { catalogOf } from "@/lib/definition/procedures/catalog";
import { textsIn } from "@/lib/language/texts";
import type { Server } from "./channels-tab";
import { QrCode } from "./qr-code";

export function LinkSection({ serverUrl, isPublic }: Server) {
  const t = useMessages("channels").link;
  const { agentId, draft, patch } = useDraft();
  const published = useVersion(useDraftStore().saved.publishedVersion);
  const [picked, setPicked] = useState("");
  const catalog = catalogOf(draft);
  const procedure = catalog.find(({ id }) => id === picked)?.id ?? "";
  const url = `${serverUrl}/c/${agentId}${procedure && `?cauce-start=${procedure}`}`;
  const [isOn, isLive] = [Boolean(draft.link), Boolean(published.data?.link)];
  const toggle = <Switch label={t.on} checked={isOn} onCheckedChange={(on) => patch({ link: on || null })} />;
  return (
    <Section title={t.title} description={t.description} action={toggle}>
      {isOn !== isLive && !published.isLoading && <Callout tone="warning">{isOn ? t.notLive : t.stillLive}</Callout>}
      {isOn && (
        <>
          {!isPublic && <NotPublic>{t.notPublic({ url: serverUrl })}</NotPublic>}
          <div className="grid @lg:grid-cols-[1fr_auto] items-start gap-6">
            <div className="min-w-0 space-y-4">
              {catalog.length > 0 && (
                <Field label={t.opens}>
                  <Select value={procedure} onChange={({ target }) => setPicked(target.value)}>
                    <option value="">{t.justChat}</option>
                    {catalog.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {name}
                      </option>
                    ))}
                  </Select>
                </Field>
              )}
              <CopyField label={t.address} hint={t.addressHint} value={url} />
              {isLive && (
                <ButtonLink href={url} target="_blank" prefetch={false} icon={ExternalLink}>
                  {t.open}
                </ButtonLink>
              )}
            </div>
            <QrCode url={url} title={appearanceOf(draft).title} caption={textsIn(draft.language).channels.page.scan} />
          </div>
        </>
      )}
    </Section>
  );
}
