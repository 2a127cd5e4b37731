import { problem } from "@/lib/definition/problem";
import type { OpeningHours } from "@/lib/definition/schema/handoff";
import { texts } from "@/lib/language/texts";
import type { Problems } from "./checks";

export function* hoursProblems({ weekly }: OpeningHours): Problems {
  if (weekly.length === 0) {
    yield problem("handoff.hours.weekly", texts.definition.hours.noDays);
  }
  for (const [index, { day, from, to }] of weekly.entries()) {
    if (from >= to) {
      yield problem(`handoff.hours.weekly.${index}.to`, texts.definition.hours.backwards);
    } else if (weekly.slice(0, index).some((other) => other.day === day && other.from < to && from < other.to)) {
      yield problem(`handoff.hours.weekly.${index}.from`, texts.definition.hours.overlap);
    }
  }
}
