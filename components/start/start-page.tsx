"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { api } from "@/components/api/api";
import type { Server } from "@/components/channels/channels-tab";
import { OpenDraft } from "@/components/editor/open-draft";
import { SaveNotices } from "@/components/editor/save-notices";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { STEPS, type Start } from "@/lib/onboarding/start/views";
import { AbilitiesScreen } from "./abilities-screen";
import { LiveScreen } from "./live-screen";
import { PublishScreen } from "./publish-screen";
import { FirstScreen, type Handed, SiteScreen } from "./site-screen";
import { TryScreen } from "./try-screen";
import { showStep, startQuery, useProposal } from "./use-start";

const strip = "rounded-none border-b";

export function StartPage(server: Server) {
  return (
    <div className="flex h-full flex-col">
      <QueryBoundary query={useQuery(startQuery)} className="m-8">
        {(start) => <Journey start={start} server={server} />}
      </QueryBoundary>
    </div>
  );
}

function Journey({ start, server }: { start: Start | null; server: Server }) {
  const asked = Number(useSearchParams().get("step"));
  const shown = Number.isInteger(asked) && asked >= 1 && asked <= STEPS ? asked : undefined;
  const [resumedAt] = useState(shown || start?.isPublished ? undefined : start?.step);
  const [handed, setHanded] = useState<Handed>({});
  // The bare address takes up an unfinished agent where it was left, and otherwise begins another.
  const step = shown ?? (start?.isPublished ? undefined : start?.step);
  // The address is read anew, since `shown` lags behind a change of screen.
  useEffect(() => void (step && !location.search && showStep(step, "replaceState")), [step]);

  if (!start || !step) return <FirstScreen onBegin={setHanded} />;
  return (
    <OpenDraft agentId={start.agentId}>
      <SaveNotices />
      {step === resumedAt && <Resumed />}
      <Screens step={step} server={server} handed={handed} onTaken={() => setHanded({})} />
    </OpenDraft>
  );
}

function Resumed() {
  const t = useMessages("start").resumed;
  const { draft, saved } = useDraftStore();
  const leave = useMutation({ mutationFn: () => api.delete("/start"), onSuccess: () => location.replace("/start") });
  if (saved.publishedVersion !== null) return null;
  const action = (
    <Button size="sm" loading={leave.isPending} onClick={() => leave.mutate()}>
      {t.another}
    </Button>
  );
  return (
    <Callout className={strip} action={action}>
      {leave.error?.message ?? t.body({ name: draft.name })}
    </Callout>
  );
}

type Props = { step: number; server: Server; handed: Handed; onTaken: () => void };

function Screens({ step, server, ...handover }: Props) {
  const { retry } = useMessages("ui");
  const proposal = useProposal(step);
  const { error, variables, mutate } = proposal.revise;
  if (useDraftStore().saved.publishedVersion !== null) return <LiveScreen {...server} />;
  const again = (
    <Button size="sm" onClick={() => mutate(variables ?? {})}>
      {retry}
    </Button>
  );
  return (
    <>
      {error && (
        <Callout tone="danger" className={strip} action={again}>
          {error.message}
        </Callout>
      )}
      {step === 1 && <SiteScreen proposal={proposal} {...handover} />}
      {step === 2 && <AbilitiesScreen proposal={proposal} />}
      {step === 3 && <TryScreen proposal={proposal} />}
      {step === 4 && <PublishScreen proposal={proposal} />}
    </>
  );
}
