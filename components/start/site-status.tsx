import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { PagesDialog } from "@/components/knowledge/sources/source-dialogs";
import { SourceProgress } from "@/components/knowledge/sources/source-progress";
import { shortAddress } from "@/components/knowledge/sources/use-sources";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import type { SourceView } from "@/lib/knowledge/sources/views";
import { showStep, useSite } from "./use-start";

/** `isHere` is on the screen where the address and the files are. `isBrief` says nothing while all is well. */
type Props = { isHere?: boolean; isBrief?: boolean };

/** How reading the site is going and, if badly, the way forward. */
export function SiteStatus({ isHere, isBrief }: Props) {
  const t = useMessages("start").status;
  const site = useSite();
  const isEmpty = useDraft().draft.documents.length === 0;
  const mend = (label: string) =>
    !isHere && (
      <Button size="sm" onClick={() => showStep(1)}>
        {label}
      </Button>
    );

  if (!site) {
    return (
      isEmpty &&
      isBrief && (
        <Callout tone="warning" action={mend(t.add)}>
          {t.empty}
        </Callout>
      )
    );
  }
  const name = shortAddress(site.url);
  if (site.status === "processing") {
    return (
      <Callout tone="accent" title={t.reading({ site: name })}>
        <SourceProgress source={site} />
        <p className="text-muted">{t.meanwhile}</p>
      </Callout>
    );
  }
  if (site.status === "failed") {
    return (
      <Callout tone="warning" title={t.failed({ site: name })} action={mend(t.change)}>
        <p>{site.error}</p>
        {isEmpty && <p className="mt-1">{t.otherwise}</p>}
      </Callout>
    );
  }
  if (isBrief) return null;
  return (
    <Callout tone={site.warning ? "warning" : "success"} action={site.warning && mend(t.add)}>
      {t.read({ count: site.pages, site: name })} {site.warning} <SeePages site={site} />
    </Callout>
  );
}

function SeePages({ site }: { site: SourceView }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" className="link" onClick={() => setIsOpen(true)}>
        {useMessages("start").status.pages}
      </button>
      {isOpen && <PagesDialog source={site} onClose={() => setIsOpen(false)} />}
    </>
  );
}
