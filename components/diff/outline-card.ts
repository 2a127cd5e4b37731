import { conditionText } from "@/components/procedures/steps/summary";
import type { Action, FieldDefinition, Form, FormPage, Options } from "@/lib/definition/schema/action";
import { choice, group, type Line, linesOf, text } from "./outline";
import type { Wording } from "./wording";

export function outlineOptions(options: Options | undefined, { cards, field, steps }: Wording): Line | undefined {
  if (!options) return undefined;
  const t = cards.options;
  const details = ({ value, description }: { value: string; description?: string }) =>
    linesOf(text(t.value, value), text(t.description, description));
  if (!Array.isArray(options)) {
    const where = text(field("where"), options.where && conditionText(options.where, steps));
    return group(t.source, text(t.list, options.from), where, text(t.label, options.label), details(options));
  }
  return group(
    t.source,
    options.map((option) => ({ label: "", text: option.label, lines: details(option) })),
  );
}

export function outlineMinimum(min: FieldDefinition["min"], w: Wording): Line[] {
  const t = w.cards.fields;
  return linesOf(w.flag(t.fromToday, min === "today"), typeof min === "number" && choice(t.atLeast, String(min)));
}

function outlineField(field: FieldDefinition, { pages }: Form, w: Wording): Line {
  const t = w.cards.fields;
  const lines = linesOf(
    choice(t.type, t.types[field.type]),
    text(w.cards.target.name, field.name),
    w.flag(t.required, field.required),
    w.flag(t.sensitive, field.sensitive),
    outlineMinimum(field.min, w),
    outlineOptions(field.options, w),
    text(w.cards.pages.page, pages?.find(({ id }) => id === field.page)?.title || field.page),
    text(w.cards.shown.title.field, field.when && conditionText(field.when, w.steps)),
  );
  return { label: "", text: field.label, lines };
}

function outlinePage({ id, title, when }: FormPage, { fields }: Form, w: Wording): Line {
  const lines = linesOf(
    text(w.cards.shown.title.page, when && conditionText(when, w.steps)),
    // The id shows through the fields that name it. With none, nothing else would tell that it changed.
    !fields.some(({ page }) => page === id) && text(w.field("id"), id),
  );
  return { label: "", text: title, lines };
}

export function outlineCard(action: Action, w: Wording): Line[] {
  const t = w.cards;
  return linesOf(
    choice(t.type, t.types[action.type].label),
    text(t.message, action.message),
    action.type === "consent" && w.flag(t.remember, action.remember),
    action.type === "confirm" &&
      group(
        w.field("details"),
        action.details?.map(({ label, value, from }) => ({
          label: "",
          text: `${label}: ${value}`,
          lines: linesOf(text(t.options.list, from)),
        })),
      ),
    action.type === "select" &&
      linesOf(text(t.target.name, action.name), outlineOptions(action.options, w), w.flag(t.multiple, action.multiple)),
    action.type === "form" &&
      linesOf(
        group(
          t.pages.title,
          action.pages?.map((page) => outlinePage(page, action, w)),
        ),
        group(
          t.fields.title,
          action.fields.map((field) => outlineField(field, action, w)),
        ),
        w.flag(t.pages.summary, action.summary),
      ),
    choice(t.onReject, t[action.onReject], action.onReject === "continue"),
  );
}
