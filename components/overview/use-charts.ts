import { useFormat } from "@/components/i18n/use-format";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import type { Figures } from "@/lib/analytics/overview/views";
import type { ChartSpec } from "./chart";

export function useCharts(total: Figures): ChartSpec[] {
  const t = useMessages("overview");
  const { number, duration } = useFormat();
  const { format: percent } = new Intl.NumberFormat(useLanguage(), { style: "percent", maximumFractionDigits: 1 });
  const share = (part: number, whole: number) =>
    whole === 0
      ? { headline: "–" }
      : { headline: percent(part / whole), note: t.of({ part: number(part), whole: number(whole) }) };

  return [
    {
      title: t.conversations,
      headline: number(total.conversations),
      format: number,
      series: [
        { label: t.notHandedOff, color: "main", of: (day) => day.conversations - day.handedOff },
        { label: t.handedOff, color: "second", of: (day) => day.handedOff },
      ],
    },
    {
      title: t.share,
      ...share(total.handedOff, total.conversations),
      format: percent,
      series: [
        {
          label: t.handedOff,
          color: "second",
          of: (day) => (day.conversations ? day.handedOff / day.conversations : null),
        },
      ],
    },
    {
      title: t.limited,
      headline: t.of({ part: number(total.limited), whole: number(total.replies) }),
      note: total.unreviewed > 0 ? t.unreviewed({ count: number(total.unreviewed) }) : undefined,
      format: number,
      series: [{ label: t.limitedSeries, color: "second", of: (day) => day.limited }],
    },
    {
      title: t.procedures,
      headline: number(total.procedures),
      format: number,
      series: [{ label: t.entered, color: "main", of: (day) => day.procedures }],
    },
    {
      title: t.cards,
      ...share(total.cardsAccepted, total.cardsAccepted + total.cardsRejected + total.cardsUnanswered),
      format: number,
      series: [
        { label: t.accepted, color: "main", of: (day) => day.cardsAccepted },
        { label: t.rejected, color: "second", of: (day) => day.cardsRejected },
        { label: t.unanswered, color: "rest", of: (day) => day.cardsUnanswered },
      ],
    },
    {
      title: t.ratings,
      ...share(total.ratedUp, total.ratedUp + total.ratedDown),
      format: number,
      series: [
        { label: t.up, color: "main", of: (day) => day.ratedUp },
        { label: t.down, color: "second", of: (day) => day.ratedDown },
      ],
    },
    {
      title: t.tokens,
      headline: number(total.inputTokens + total.outputTokens),
      note: t.tokensNote,
      format: number,
      series: [
        { label: t.read, color: "main", of: (day) => day.inputTokens },
        { label: t.written, color: "rest", of: (day) => day.outputTokens },
      ],
    },
    {
      title: t.time,
      headline: total.medianMs === null ? "–" : duration(total.medianMs),
      note: total.p95Ms === null ? undefined : t.slowNote({ time: duration(total.p95Ms) }),
      format: duration,
      overlaid: true,
      series: [
        { label: t.median, color: "main", of: (day) => day.medianMs },
        { label: t.slow, color: "rest", of: (day) => day.p95Ms },
      ],
    },
  ];
}
