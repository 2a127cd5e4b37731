import { problem } from "@/lib/definition/problem";
import type { OpeningHours } from "@/lib/definition/schema/handoff";
import type { Problems } from "./checks";

export function* hoursProblems({ weekly }: OpeningHours): Problems {
  if (weekly.length === 0) {
    yield problem(
      "handoff.hours.weekly",
      "Choose at least one day on which the team answers, or switch opening hours off.",
      "Elige al menos un día en que atiende el equipo, o desactiva el horario.",
    );
  }
  for (const [index, { day, from, to }] of weekly.entries()) {
    if (from >= to) {
      yield problem(
        `handoff.hours.weekly.${index}.to`,
        "Closing time must be after opening time. Split a shift that passes midnight into two days.",
        "La hora de cierre debe ser posterior a la de apertura. Divide en dos días un turno que pase de medianoche.",
      );
    } else if (weekly.slice(0, index).some((other) => other.day === day && other.from < to && from < other.to)) {
      yield problem(
        `handoff.hours.weekly.${index}.from`,
        "This shift overlaps another on the same day.",
        "Este turno se superpone con otro del mismo día.",
      );
    }
  }
}
