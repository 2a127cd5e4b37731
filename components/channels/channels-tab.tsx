"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { NotPublic } from "@/components/channels/not-public";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { ChannelView } from "@/lib/channels/views";
import { ChannelRow } from "./channel-row";
import { EmailDialog } from "./email-dialog";
import { LinkSection } from "./link-section";
import { useChannels } from "./queries";
import { WhatsAppDialog } from "./whatsapp-dialog";

/** `isPublic` is whether the server's address looks like one that the internet can reach. */
export type Server = { serverUrl: string; isPublic: boolean };

export function ChannelsTab(server: Server) {
  const t = useMessages("channels");
  const { saved, draft } = useDraftStore();
  return (
    <>
      <Section
        title={t.widget.title}
        description={t.widget.description({ count: draft.widget.allowedOrigins.length })}
        action={<ButtonLink href={`/agents/${saved.id}/widget`}>{t.widget.open}</ButtonLink>}
      />
      <LinkSection {...server} />
      <ChannelSections {...server} />
    </>
  );
}

/** WhatsApp and email. */
export function ChannelSections({ serverUrl, isPublic }: Server) {
  const t = useMessages("channels");
  return (
    <QueryBoundary query={useChannels()}>
      {(channels) => (
        <>
          <KindSection kind="whatsapp" channels={channels}>
            {!(isPublic && serverUrl.startsWith("https:")) && (
              <NotPublic>{t.whatsapp.notPublic({ url: serverUrl })}</NotPublic>
            )}
          </KindSection>
          <KindSection kind="email" channels={channels} />
        </>
      )}
    </QueryBoundary>
  );
}

const kinds = {
  whatsapp: {
    Dialog: WhatsAppDialog,
    nameOf: ({ label, settings }: ChannelView) => label ?? `ID ${settings.phoneNumberId}`,
  },
  email: { Dialog: EmailDialog, nameOf: ({ settings }: ChannelView) => `${settings.address}` },
};

type Props = { kind: keyof typeof kinds; channels: ChannelView[]; children?: ReactNode };

function KindSection({ kind, channels, children }: Props) {
  const t = useMessages("channels");
  const { publishedVersion } = useDraftStore().saved;
  const [editing, setEditing] = useState<{ channel?: ChannelView }>();
  const { Dialog, nameOf } = kinds[kind];
  const own = channels.filter((channel) => channel.kind === kind);
  const connect = (
    <Button icon={Plus} onClick={() => setEditing({})}>
      {t[kind].connect}
    </Button>
  );
  return (
    <Section title={t[kind].title} description={t[kind].description} action={connect}>
      {children}
      {own.length > 0 && publishedVersion === null && <Callout tone="warning">{t.unpublished}</Callout>}
      {own.map((channel) => (
        <ChannelRow key={channel.id} channel={channel} name={nameOf(channel)} onEdit={() => setEditing({ channel })} />
      ))}
      {editing && <Dialog {...editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
