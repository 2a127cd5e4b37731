import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { messages as stepMessages } from "@/components/procedures/steps/messages";
import { Badge } from "@/components/ui/badge";
import { Callout } from "@/components/ui/callout";
import type { Trace, TraceEvent } from "@/lib/engine/trace";
import { messages } from "./messages";
import { VariableList } from "./run-variables";
import { StepLink } from "./step-link";

/** What went into one reply. Failures are shown outright; the rest is a click away. */
export function TraceDetails({ trace }: { trace: Trace }) {
  const t = useMessages(messages).trace;
  const format = useFormat();
  const events = [...trace.events.entries()];
  const tools = trace.events.filter(({ type }) => type === "tool").length;
  return (
    <div className="space-y-1.5 font-sans text-ink text-xs">
      {events.map(
        ([place, event]) =>
          event.type === "error" && (
            <Callout key={place} tone="danger" title={t.errors[event.source]}>
              {event.message}{" "}
              {event.source === "provider" && (
                <Link href="/settings/provider" className="link">
                  {t.checkProvider}
                </Link>
              )}
            </Callout>
          ),
      )}
      {trace.events.some(({ type }) => type === "handoff") && <Callout>{t.onlyATest}</Callout>}
      <details className="group">
        <summary className="flex min-h-6 w-fit items-center gap-1 rounded text-muted hover:text-ink">
          <ChevronRight className="size-3 group-open:rotate-90" />
          {[t.title, tools > 0 && t.tools(tools), format.duration(trace.ms)].filter(Boolean).join(" · ")}
        </summary>
        <ol className="panel mt-1 divide-y empty:hidden">
          {events.map(([place, event]) => (
            <Step key={place} event={event} />
          ))}
        </ol>
      </details>
    </div>
  );
}

function Step({ event }: { event: TraceEvent }) {
  const t = useMessages(messages).trace;
  const format = useFormat();
  const { draft } = useDraft();
  const { kinds } = useMessages(stepMessages);
  const row = (kind: string, what: ReactNode, more?: ReactNode) => (
    <li className="wrap-anywhere space-y-1 px-2.5 py-2">
      <p className="flex justify-between gap-2">
        <span className="min-w-0">
          <span className="font-medium">{kind}:</span> {what}
        </span>
        {"ms" in event && <span className="shrink-0 text-muted">{format.duration(event.ms)}</span>}
      </p>
      <div className="space-y-1 text-muted empty:hidden">{more}</div>
    </li>
  );

  switch (event.type) {
    case "model": {
      const tokens = t.tokens(format.number(event.inputTokens), format.number(event.outputTokens));
      return row(t.model, event.model ?? t.basic, event.model && tokens);
    }
    case "tool": {
      const { result } = event;
      return row(
        t.tool,
        draft.tools.find(({ id }) => id === event.tool)?.label || event.tool,
        <>
          <Badge tone={result.status === "success" ? "success" : "warning"}>{t.outcomes[result.status]}</Badge>
          {"message" in result && <p>{result.message}</p>}
          <Data label={t.input} value={event.input} />
          {"body" in result && <Data label={t.result} value={result.body} />}
        </>,
      );
    }
    case "refused":
      return row(t.tool, `${event.tool} · ${t.outcomes.not_run}`, event.message);
    case "card":
      return row(t.card, t.cards[event.kind], event.instruction);
    case "procedure":
      return row(t.procedure, event.name, t.changes[event.change]);
    case "step":
      return row(kinds[event.step].name, <StepLink procedureId={event.procedureId} path={event.path} />);
    case "variables":
      return (
        event.variables.length > 0 &&
        row(t.variables, event.variables.length, <VariableList variables={event.variables} />)
      );
    case "search": {
      const found = [...event.passages.entries()].map(([place, { title, text }]) => (
        <Data key={place} label={title} value={text} />
      ));
      return row(t.search, event.query, found.length > 0 ? found : t.nothingFound);
    }
    case "handoff":
      return row(t.handoff, t.causes[event.cause], event.reason);
    case "error":
      return null;
  }
}

const MAX_SHOWN = 2000;

function Data({ label, value }: { label: string; value: unknown }) {
  const text = typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? "");
  return (
    <div>
      {label}
      <pre className="mt-0.5 whitespace-pre-wrap rounded bg-subtle p-2 text-[11px] text-ink">
        {text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text}
      </pre>
    </div>
  );
}
