import type { FieldDefinition } from "@/lib/definition/schema/action";
import type { Language } from "@/lib/language/languages";
import { type Texts, textsIn } from "@/lib/language/texts";

/** What an ability is first made of. `name` is its button, and `record` what one request is called. */
export type Recipe = {
  name: string;
  trigger: string;
  examples: string[];
  tool: string;
  record: string;
  message: string;
  fields: FieldDefinition[];
  done: string;
};

type FieldName = keyof Texts["abilities"]["fields"];

const types: Partial<Record<FieldName, FieldDefinition["type"]>> = {
  contact: "contact",
  need: "textarea",
  items: "textarea",
  notes: "textarea",
  day: "date",
  people: "number",
};

const minimums: Partial<Record<FieldName, FieldDefinition["min"]>> = { day: "today", people: 1 };

/** A name, a way to answer and the given ones. Keep to six in all: WhatsApp sends a longer form as a link. */
export function fieldsIn(language: Language, ...names: FieldName[]): FieldDefinition[] {
  return (["name", "contact", ...names] as const).map((name) => ({
    name,
    label: textsIn(language).abilities.fields[name].label,
    type: types[name] ?? "text",
    required: name !== "notes",
    ...(name in minimums && { min: minimums[name] }),
  }));
}

export function recipesIn(language: Language) {
  const { leads, bookings, orders } = textsIn(language).abilities;
  return {
    leads: { ...leads, tool: "save_lead", fields: fieldsIn(language, "need") },
    bookings: { ...bookings, tool: "save_booking_request", fields: fieldsIn(language, "day", "time", "notes") },
    orders: { ...orders, tool: "save_order_request", fields: fieldsIn(language, "items", "notes") },
  } satisfies Record<string, Recipe>;
}
