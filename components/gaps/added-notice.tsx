import { useMessages } from "@/components/i18n/use-messages";
import { agentHref, useIsSimplePage } from "@/components/simple/mode";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import type { AnsweredGap } from "@/lib/gaps/views";

export type Added = AnsweredGap & { question: string };

/** The gap's card has just gone, and it may have been far below. */
const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "center" });

/** Says whether customers get the answer now, and how its test went. */
export function AddedNotice({ agentId, added }: { agentId: string; added: Added }) {
  const t = useMessages("gaps").added;
  const { question, version, heldBack, test } = added;
  const isLive = version !== null;
  const hasFailed = test === "failed";
  const isSimple = useIsSimplePage();
  const tab = isLive && hasFailed && !isSimple ? "tests" : "knowledge";
  const link = (
    <ButtonLink size="sm" href={isSimple ? `${agentHref(agentId, true)}#knows` : `/agents/${agentId}/${tab}`}>
      {t.open[tab]}
    </ButtonLink>
  );
  return (
    <div ref={bringIntoView}>
      <Callout
        tone={isLive && !hasFailed ? "success" : "warning"}
        title={isLive ? t.live({ question }) : t.draft({ question })}
        action={link}
      >
        {heldBack} {test === "passed" || hasFailed ? t.test[test] : t.test.pending}
      </Callout>
    </div>
  );
}
