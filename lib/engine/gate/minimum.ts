import { localTime } from "@/lib/definition/opening-hours";
import type { FieldDefinition } from "@/lib/definition/schema/action";
import type { Locale } from "@/lib/definition/template/filters";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { Field } from "@/lib/protocol/parts";

/** The `min` of a field or a question as it stands now. One that is left from another type counts for nothing. */
export function minimumOf(type: string, min: FieldDefinition["min"], { now, timeZone }: Locale): Field["min"] {
  if (min === "today") return type === "date" ? localTime(now, timeZone).slice(0, 10) : undefined;
  return type === "number" ? min : undefined;
}

/** What to tell the customer, if a valid number or date is too low. */
export function belowMinimum(value: unknown, min: Field["min"]): Localized | undefined {
  if (typeof min === "number") return Number(value) < min ? texts.cardAnswers.tooSmall({ min }) : undefined;
  return min && String(value) < min ? texts.cardAnswers.past : undefined;
}
