"use client";

import { ArrowLeft } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { ButtonLink } from "@/components/ui/button";
import { CasesSection } from "./cases-section";
import { CasePage } from "./editor/case-page";
import type { Place } from "./place";
import { useOpen } from "./place";
import { ReplaySection } from "./replay-section";
import { ResultPage } from "./results/result-page";
import { RunPage } from "./results/run-page";
import { RunsSection } from "./runs-section";

export function TestsTab() {
  const params = useSearchParams();
  const place: Place = Object.fromEntries(params);
  if (place.case || place.run) return <Page key={params.toString()} {...place} />;
  return (
    <>
      <CasesSection />
      <ReplaySection />
      <RunsSection />
    </>
  );
}

function Page({ case: caseId, run = "", result }: Place) {
  const t = useMessages("testing");
  const { pathTo } = useOpen();
  const back = useRef<HTMLAnchorElement>(null);
  // The link that opened this page is gone, so move the focus, and with it the scroll, to the back link.
  useEffect(() => back.current?.focus(), []);
  return (
    <div className="space-y-3">
      <ButtonLink ref={back} href={pathTo()} variant="ghost" size="sm" icon={ArrowLeft} className="-ml-2">
        {t.back}
      </ButtonLink>
      {caseId ? <CasePage id={caseId} /> : result ? <ResultPage runId={run} id={result} /> : <RunPage id={run} />}
    </div>
  );
}
