import clsx from "clsx";
import { useState } from "react";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Disclosure } from "@/components/trace/disclosure";
import { Table } from "@/components/ui/table";
import type { Figures, Overview } from "@/lib/analytics/overview/views";

type Day = Overview["days"][number];

const colors = { main: "text-accent-ink", second: "text-amber-600", rest: "text-muted/55" };

export type ChartSpec = {
  title: string;
  headline: string;
  note?: string;
  /** Stacked, from the bottom up. A null is a day with nothing to measure. */
  series: { label: string; color: keyof typeof colors; of: (day: Figures) => number | null }[];
  /** Each series already includes the one below it. */
  overlaid?: boolean;
  format: (value: number) => string;
};

export function Chart({ days, title, headline, note, series, overlaid, format }: ChartSpec & { days: Day[] }) {
  const t = useMessages("overview");
  const dates = new Intl.DateTimeFormat(useLanguage(), { day: "numeric", month: "short", timeZone: "UTC" });
  const [pointed, setPointed] = useState<Day>();
  const dateOf = (day?: Day) => day && dates.format(new Date(day.date));
  const shown = (value: number | null) => (value === null ? "–" : format(value));
  const topOf = (day: Day, index: number) =>
    series.slice(overlaid ? index : 0, index + 1).reduce((sum, { of }) => sum + (of(day) ?? 0), 0);
  const highest = Math.max(...days.map((day) => topOf(day, series.length - 1)));

  return (
    <figure aria-label={title} className="panel min-w-0 p-3">
      <figcaption>
        <h3 className="font-medium text-[13px] text-muted">{title}</h3>
        <p className="flex flex-wrap items-baseline gap-x-2">
          <span className="font-semibold text-xl tracking-tight">{headline}</span>{" "}
          <span className="text-muted text-xs">{note}</span>
        </p>
      </figcaption>
      <p aria-hidden className="h-4 text-right text-[11px] text-muted">
        {highest > 0 && format(highest)}
      </p>
      <svg
        role="img"
        aria-label={t.chart({ title })}
        viewBox={`0 0 ${days.length} 100`}
        preserveAspectRatio="none"
        className="h-16 w-full sm:h-24 border-y [border-top-style:dashed]"
        onPointerLeave={(event) => event.pointerType === "mouse" && setPointed(undefined)}
      >
        {days.map((day, x) => (
          <g key={day.date} onPointerEnter={() => setPointed(day)}>
            <rect x={x} width={1} height={100} className={day === pointed ? "fill-subtle" : "fill-transparent"} />
            {series.map(({ label, color }, index) => {
              const [bottom, top] = [index > 0 ? topOf(day, index - 1) : 0, topOf(day, index)];
              const box = {
                x: x + 0.12,
                width: 0.76,
                y: 100 - (100 * top) / highest,
                height: (100 * (top - bottom)) / highest,
              };
              return top > bottom && <rect key={label} {...box} className={clsx("fill-current", colors[color])} />;
            })}
          </g>
        ))}
      </svg>
      <p aria-hidden className="flex justify-between pt-1 text-[11px] text-muted">
        <span>{dateOf(days[0])}</span>
        <span className="font-medium text-ink">{dateOf(pointed)}</span>
        <span>{dateOf(days.at(-1))}</span>
      </p>
      <ul className="my-1 flex flex-wrap gap-x-3 text-muted text-xs">
        {series.map(({ label, color, of }) => (
          <li key={label} className="flex items-center gap-1">
            <span className={clsx("size-2 rounded-xs bg-current", colors[color])} />
            {label} {pointed && <span className="font-medium text-ink">{shown(of(pointed))}</span>}
          </li>
        ))}
      </ul>
      <Disclosure summary={t.asTable}>
        <div className="text-xs [&_td]:py-1">
          <Table
            label={title}
            rows={days.toReversed()}
            rowKey={({ date }) => date}
            columns={[
              { header: t.day, cell: dateOf, className: "whitespace-nowrap" },
              ...series.map(({ label, of }) => ({
                header: label,
                cell: (day: Day) => shown(of(day)),
                className: "px-1.5! text-right",
              })),
            ]}
          />
        </div>
      </Disclosure>
    </figure>
  );
}
