import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useFormat } from "@/components/i18n/use-format";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { resultFormats } from "@/lib/analytics/results/format";
import {
  type ListedFigure,
  type ListQuery,
  type Outcome,
  outcomes,
  type PeriodResults,
  type Results,
} from "@/lib/analytics/results/views";
import { usePlace } from "./use-place";

const colors: Record<Outcome, string> = {
  resolved: "bg-accent-ink",
  handedOff: "bg-sky-600",
  abandoned: "bg-amber-600",
  open: "bg-line-strong",
};

/** What a number opens: a list of conversations, or another page. */
type Target = ListedFigure | ((period: PeriodResults) => string);

type OpensProps = { results: Results; target: Target; period: ListQuery["period"]; className: string };

function Opens({ results, target, period, ...props }: OpensProps & { children: ReactNode }) {
  const { go } = usePlace();
  if (typeof target === "function") return <Link href={target(results[period])} prefetch={false} {...props} />;
  return <button type="button" onClick={() => go({ figure: target, period })} {...props} />;
}

type FigureProps = {
  results: Results;
  target: Target;
  label: string;
  definition: string;
  color?: string;
  value: (period: PeriodResults) => string;
  note?: string;
  children?: ReactNode;
};

function Figure({ results, target, label, definition, color, value, note, children }: FigureProps) {
  const t = useMessages("results");
  return (
    <li className="min-w-0 px-3 py-2">
      <Opens
        {...{ results, target }}
        period="current"
        className="-mx-1.5 flex min-h-10 w-[calc(100%+0.75rem)] items-center gap-2 rounded-md px-1.5 text-left hover:bg-subtle"
      >
        {color && <span className={clsx("size-2.5 shrink-0 rounded-xs", color)} />}
        <span className="min-w-0 flex-1 font-medium">{label}</span>{" "}
        {note && <span className="whitespace-nowrap text-[13px] text-muted">{note}</span>}{" "}
        <span className="whitespace-nowrap font-semibold text-xl tabular-nums tracking-tight">
          {value(results.current)}
        </span>
        <ChevronRight className="size-4 shrink-0 text-muted" />
      </Opens>
      <div className="flex items-start justify-between gap-3 pb-1 text-[13px]/5 text-muted">
        <p className="min-w-0 max-w-prose">{definition}</p>
        <Opens
          {...{ results, target }}
          period="previous"
          className="-mb-3 shrink-0 whitespace-nowrap pb-3 underline underline-offset-2 hover:text-ink"
        >
          <span className="sr-only">{label}. </span>
          {t.before({ value: value(results.previous) })}
        </Opens>
      </div>
      {children && <p className="flex flex-wrap gap-x-4 text-[13px]/5 *:py-1.5">{children}</p>}
    </li>
  );
}

export function Outcomes({ results }: { results: Results }) {
  const t = useMessages("results");
  const { number } = useFormat();
  const { share } = resultFormats(useLanguage());
  const { current } = results;
  const figure = (name: Outcome | "conversations") => ({
    results,
    target: name,
    label: t.figures[name],
    definition: t.definitions[name],
    value: (period: PeriodResults) => number(period[name]),
  });
  return (
    <div className="panel overflow-hidden">
      <ul>
        <Figure {...figure("conversations")} />
      </ul>
      <div aria-hidden className="mx-3 flex h-2.5 gap-px overflow-hidden rounded-full bg-subtle">
        {outcomes.map(
          (name) => current[name] > 0 && <span key={name} className={colors[name]} style={{ flex: current[name] }} />,
        )}
      </div>
      <ul className="mt-1 divide-y">
        {outcomes.map((name) => (
          <Figure
            key={name}
            {...figure(name)}
            color={colors[name]}
            note={current.conversations > 0 ? share(current[name], current.conversations) : undefined}
          />
        ))}
      </ul>
    </div>
  );
}

export function Measures({ agentId, results }: { agentId: string; results: Results }) {
  const t = useMessages("results");
  const { number } = useFormat();
  const { share, time, money } = resultFormats(useLanguage());
  const { current, previous, currency } = results;
  const figure = (name: "satisfaction" | "firstReply" | "resolution" | "records" | "cost") => ({
    results,
    label: t.figures[name],
    definition: t.definitions[name],
  });
  const count = (name: "helped" | "notHelped" | "awaitingTeam") => (
    <Opens results={results} target={name} period="current" className="link text-left">
      {t.counts[name]({ count: current[name] })}
    </Opens>
  );
  function recordsIn(period: PeriodResults) {
    // That page shows days in its filters, but only instants can stop in the middle of one.
    const { from, to } =
      period === previous && results.isPartial ? period : { from: period.firstDay, to: period.lastDay };
    return `/records?${new URLSearchParams({ agentId, from, to })}`;
  }
  const lacksPrices = current.cost === null || previous.cost === null;
  return (
    <ul className="grid @2xl:grid-cols-2 gap-3 *:rounded-lg *:border *:bg-surface">
      <Figure
        {...figure("satisfaction")}
        target="helped"
        value={({ helped, notHelped }) => share(helped, helped + notHelped)}
      >
        {count("helped")} {count("notHelped")}
      </Figure>
      <Figure {...figure("records")} target={recordsIn} value={({ records }) => number(records)} />
      <Figure {...figure("firstReply")} target="firstReply" value={({ firstReply }) => time(firstReply.medianSeconds)}>
        {current.awaitingTeam > 0 && count("awaitingTeam")}
      </Figure>
      <Figure
        {...figure("resolution")}
        target="resolution"
        value={({ resolution }) => time(resolution.medianSeconds)}
      />
      <Figure
        {...figure("cost")}
        {...(lacksPrices && { definition: t.noPrices })}
        {...(!lacksPrices && !currency && { definition: t.noModel })}
        target="cost"
        value={({ cost }) => money(cost, currency)}
      >
        {(lacksPrices || currency) && (
          <Link href="/settings/provider#prices" className="link">
            {lacksPrices ? t.setPrices : t.changePrices}
          </Link>
        )}
      </Figure>
    </ul>
  );
}
