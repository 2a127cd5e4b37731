"use client";

import { ChevronRight, MapPin } from "lucide-react";
import Link from "next/link";
import { useEffect, useEffectEvent } from "react";
import { Install } from "@/components/appearance/widget-tab";
import { ChannelSections, type Server } from "@/components/channels/channels-tab";
import { LinkSection } from "@/components/channels/link-section";
import { useChannels } from "@/components/channels/queries";
import { ProviderNotice } from "@/components/editor/provider-notice";
import { problemHref } from "@/components/editor/publish/problem-list";
import { useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { shortAddress, useSources } from "@/components/knowledge/sources/use-sources";
import { useSignedIn } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Section } from "@/components/ui/section";
import { advancedParts } from "@/lib/onboarding/simple/advanced-parts";
import { Calls } from "./calls";
import { Does } from "./does";
import { Hours } from "./hours";
import { Knows } from "./knows";
import { Looks } from "./looks";
import { useChooseMode } from "./mode";
import { Never } from "./never";
import { openTopic, Topic, useHasModel, WithoutModel } from "./parts";

export function SimplePage(server: Server) {
  const t = useMessages("simple");
  const { simpleMode } = useSignedIn();
  const choose = useChooseMode();
  const remember = useEffectEvent(() => simpleMode || choose(true));
  useEffect(() => void remember(), []);
  const places = usePlaces();
  return (
    <>
      <div className="space-y-2.5 max-sm:-mt-2">
        <Status isNowhere={places?.length === 0} />
        <SiteNotices />
        {useHasModel() && <ProviderNotice />}
        <Knows />
        <Does />
        <Never />
        <Calls />
        <Hours />
        <Looks />
        <Topic id="lives" icon={MapPin} summary={places?.join(" · ") || t.lives.nowhere}>
          <LinkSection {...server} />
          <Install serverUrl={server.serverUrl} />
          <ChannelSections {...server} />
        </Topic>
        <WithoutModel>{t.withoutModel}</WithoutModel>
      </div>
      <AdvancedParts />
    </>
  );
}

/** The ways in that customers have. Undefined while the channels load. */
function usePlaces(): string[] | undefined {
  const t = useMessages("simple").lives;
  const { link, widget } = useDraft().draft;
  const channels = useChannels().data?.flatMap(({ kind }) => (kind === "whatsapp" || kind === "email" ? t[kind] : []));
  const sites = widget.allowedOrigins.map((origin) => (origin === "*" ? t.anySite : origin.replace(/^.*\/\//, "")));
  return channels && [...new Set([...(link ? [t.link] : []), ...sites, ...channels])];
}

function Status({ isNowhere }: { isNowhere: boolean }) {
  const t = useMessages("simple").status;
  const { publishedVersion, hasUnpublishedChanges } = useDraftStore().saved;
  // Each fits two lines on a phone and takes them, so that the page does not jump at the first edit.
  const className = "max-sm:min-h-15";
  const state =
    publishedVersion === null ? "never" : hasUnpublishedChanges ? "changed" : isNowhere ? "nowhere" : "live";
  return (
    <Callout tone={state === "live" ? "success" : "warning"} className={className}>
      {t[state]}
    </Callout>
  );
}

/** A weekly reading fails or waits while nobody is looking, and its card is inside a closed topic. */
function SiteNotices() {
  const t = useMessages("simple").site;
  const action = (
    <Button size="sm" onClick={() => openTopic("knows")}>
      {t.see}
    </Button>
  );
  return useSources().data?.map(
    ({ id, url, status, error, unpublished }) =>
      status !== "processing" &&
      (error || unpublished) && (
        <Callout key={id} tone="warning" action={action}>
          {t[error ? "failed" : "waiting"]({ site: shortAddress(url) })}
        </Callout>
      ),
  );
}

function AdvancedParts() {
  const { advanced: t, unnamed } = useMessages("simple");
  const { agentId, draft } = useDraft();
  return (
    <Section title={t.title} description={t.hint}>
      <ul className="panel divide-y overflow-hidden">
        {advancedParts(draft).map((part) => (
          <li key={part.path}>
            <Link
              href={problemHref(agentId, draft, part.path)}
              prefetch={false}
              className="flex items-center gap-3 px-3 py-2 -outline-offset-2 hover:bg-canvas"
            >
              <span className="wrap-anywhere min-w-0 flex-1">
                {part.kind === "setting" ? t.settings[part.name] : part.name || unnamed}
                <span className="block text-[13px] text-muted">{t.kinds[part.kind]}</span>
              </span>
              <ChevronRight className="size-4 shrink-0 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
