import { ExternalLink, Mail } from "lucide-react";
import Link from "next/link";
import { snippetOf } from "@/components/appearance/widget-tab";
import type { Server } from "@/components/channels/channels-tab";
import { QrCode } from "@/components/channels/qr-code";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Notices } from "@/components/simple/calls";
import { agentHref } from "@/components/simple/mode";
import { Fold } from "@/components/simple/parts";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { CopyField } from "@/components/ui/copy-field";
import { Section } from "@/components/ui/section";
import { appearanceOf } from "@/lib/definition/appearance";
import { textsIn } from "@/lib/language/texts";
import { readAbilities } from "@/lib/onboarding/simple/abilities";
import { Screen, wide } from "./screen";

export function LiveScreen({ serverUrl, isPublic }: Server) {
  const t = useMessages("start").live;
  const { link } = useMessages("channels");
  const { agentId, draft } = useDraft();
  const home = agentHref(agentId, true);
  const url = `${serverUrl}/c/${agentId}`;
  const action = (
    <ButtonLink href={home} variant="primary" className={wide}>
      {t.finish}
    </ButtonLink>
  );
  return (
    <Screen isFinal step={4} title={t.title} description={t.description} action={action}>
      {!isPublic && <Callout tone="warning">{t.notPublic}</Callout>}
      <div className="space-y-6 [&>section+section]:pt-6">
        <Section title={t.share}>
          <CopyField hideLabel label={link.address} hint={link.addressHint} value={url} />
          <div className="flex flex-wrap items-start justify-between gap-4">
            <QrCode url={url} title={appearanceOf(draft).title} caption={textsIn(draft.language).channels.page.scan} />
            <ButtonLink href={url} target="_blank" prefetch={false} icon={ExternalLink}>
              {t.open}
            </ButtonLink>
          </div>
        </Section>
        {draft.widget.allowedOrigins.length > 0 && <OnSite serverUrl={serverUrl} />}
        <Section title={t.reach}>
          <ul className="space-y-2">
            {readAbilities(draft).length > 0 && (
              <li>
                {t.records}{" "}
                <Link href="/records" className="link">
                  {t.openRecords}
                </Link>
              </li>
            )}
            <li>
              {t.inbox}{" "}
              <Link href="/inbox" className="link">
                {t.openInbox}
              </Link>
            </li>
          </ul>
        </Section>
        <Notices />
        <Section
          title={t.channels}
          description={t.channelsHint}
          action={<ButtonLink href={`${home}#lives`}>{t.connect}</ButtonLink>}
        />
      </div>
    </Screen>
  );
}

function OnSite({ serverUrl }: { serverUrl: string }) {
  const t = useMessages("start").install;
  const { agentId, draft } = useDraft();
  const code = snippetOf(serverUrl, agentId);
  const hosts = [...new Set(draft.widget.allowedOrigins.map((origin) => origin.replace(/^.*\/\//, "")))].join(", ");
  const mail = [t.mailSubject, t.mailBody({ code, hosts, end: "</body>" })].map(encodeURIComponent);
  return (
    <Section title={t.title} description={t.description({ hosts })}>
      <CopyField hideLabel label={useMessages("appearance").snippet} value={code} />
      <Fold title={t.how} hint="WordPress · Shopify · Wix…">
        <dl className="space-y-2 text-[13px]">
          {Object.values(t.builders).map(({ name, steps }) => (
            <div key={name}>
              <dt className="font-medium">{name}</dt>
              <dd className="text-muted">{steps}</dd>
            </div>
          ))}
        </dl>
      </Fold>
      <ButtonLink href={`mailto:?subject=${mail[0]}&body=${mail[1]}`} icon={Mail}>
        {t.send}
      </ButtonLink>
    </Section>
  );
}
