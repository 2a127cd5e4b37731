import { type OpeningHours, weekdays } from "@/lib/definition/schema/handoff";
import { describeHours } from "@/lib/knowledge/reading/page/opening-hours";
import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";

/** The hours as a written answer. It names the closed days too, so that a question about one of them finds it. */
export function hoursAnswer(hours: OpeningHours, language: Language) {
  const { start, trades } = textsIn(language);
  const names = new Intl.DateTimeFormat(language, { weekday: "long", timeZone: "UTC" });
  const closed = weekdays.flatMap((day, index) =>
    // The year 2024 began on a Monday.
    hours.weekly.some((shift) => shift.day === day) ? [] : names.format(Date.UTC(2024, 0, 1 + index)),
  );
  const sentences = [
    start.ourHours({ hours: describeHours(hours, language).join("; ") }),
    ...(closed.length > 0 ? [start.closedOn({ days: closed.join(", ") })] : []),
  ];
  return { title: trades.questions.hours, text: sentences.join(" ") };
}
