import { LoaderCircle, ShieldCheck } from "lucide-react";
import { createElement, memo, type ReactElement, type ReactNode, useEffect, useEffectEvent } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useFollowEnd } from "@/components/inbox/transcript/use-follow-end";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import type { Asking } from "@/lib/assistants/copilot/views";
import { renderMarkdown } from "@/widget/markdown/render-markdown";
import { ProposalCard } from "./proposal-card";
import { useCopilot } from "./use-copilot";
import type { Attempt, Entry } from "./use-thread";

export function Thread() {
  const t = useMessages("copilot");
  const { entries, attempt, isBusy } = useCopilot();
  const { scroller, onScroll, toEnd } = useFollowEnd();
  const showEnd = useEffectEvent(toEnd);
  useEffect(() => {
    if (isBusy) showEnd();
  }, [isBusy]);
  return (
    <div ref={scroller} onScroll={onScroll} className="relative min-h-0 flex-1 overflow-y-auto">
      <div role="log" aria-label={t.conversation} aria-busy={isBusy} className="space-y-3 p-4">
        {entries.length === 0 && !attempt && <Welcome />}
        {entries.map((entry) => (
          <Answered key={entry.id} entry={entry} />
        ))}
        {attempt && <Unanswered attempt={attempt} />}
      </div>
    </div>
  );
}

function Welcome() {
  const t = useMessages("copilot");
  const { setTyped } = useCopilot();
  return (
    <>
      <p className="font-semibold">{t.welcome.title}</p>
      <p className="text-[13px] text-muted">{t.welcome.body}</p>
      {t.welcome.examples.map((example) => (
        <button
          key={example}
          type="button"
          className="panel block w-full px-3 py-2 text-left text-[13px] hover:bg-subtle"
          onClick={() => setTyped(example)}
        >
          {example}
        </button>
      ))}
      <p className="text-[13px] text-muted">{t.welcome.explain}</p>
    </>
  );
}

function Asked({ asked }: { asked: Asking }) {
  return (
    <p
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a pasted policy scrolls, and the keyboard must reach it.
      tabIndex={0}
      className="wrap-anywhere ml-auto max-h-48 w-fit max-w-[88%] overflow-y-auto whitespace-pre-wrap rounded-xl rounded-br-sm bg-accent-soft px-3 py-2"
    >
      {asked.text}
    </p>
  );
}

/** A customer could have the model write a link, with what it has read in the address. */
const withoutLinks = (tag: string, props: object | null, ...children: ReactNode[]): ReactElement =>
  tag === "a" ? createElement("span", null, ...children) : createElement(tag, props, ...children);

const Said = memo(({ text }: { text: string }) =>
  createElement("div", { className: "markdown wrap-anywhere" }, ...renderMarkdown<ReactElement>(withoutLinks, text)),
);

function Answered({ entry }: { entry: Entry }) {
  const t = useMessages("copilot");
  const { setTyped } = useCopilot();
  const { id, answer, proposal, fate, problems, suggestion, ranOutOfSteps } = entry;
  const { text, readCustomers } = answer;
  return (
    <>
      <Asked asked={entry.asked} />
      {text && <Said text={text} />}
      {ranOutOfSteps && <Callout tone="warning">{t.ranOutOfSteps}</Callout>}
      {proposal && fate && <ProposalCard id={id} proposal={proposal} fate={fate} problems={problems} />}
      {/* A model can say that it made a change without making one. */}
      {!proposal && !readCustomers && <p className="text-muted text-xs">{t.noProposal}</p>}
      {suggestion && (
        <div className="panel space-y-2 p-3 text-[13px]">
          <p className="font-medium">{t.suggestion}</p>
          <p className="wrap-anywhere whitespace-pre-wrap">{suggestion}</p>
          <Button size="sm" onClick={() => setTyped(suggestion)}>
            {t.useSuggestion}
          </Button>
        </div>
      )}
      {readCustomers && (
        <p className="flex gap-1.5 text-muted text-xs">
          <ShieldCheck className="mt-px size-3.5 shrink-0" />
          {t.readCustomers}
        </p>
      )}
    </>
  );
}

function Unanswered({ attempt: { asked, text, operation = "", failure } }: { attempt: Attempt }) {
  const t = useMessages("copilot");
  const { ask } = useCopilot();
  return (
    <>
      <Asked asked={asked} />
      {text && <Said text={text} />}
      {failure ? (
        <Callout
          tone={failure === "stopped" ? "neutral" : "danger"}
          action={
            <Button size="sm" onClick={() => ask(asked)}>
              {t.retry}
            </Button>
          }
        >
          {failure === "stopped" ? t.stopped : failure.message}
        </Callout>
      ) : (
        <p role="status" className="flex items-center gap-2 text-[13px] text-muted">
          <LoaderCircle className="size-4 animate-spin" />
          {(t.activities as Record<string, string>)[operation] ?? t.working}
        </p>
      )}
    </>
  );
}
