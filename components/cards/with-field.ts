import type { FieldDefinition, Form } from "@/lib/definition/schema/action";
import type { Condition } from "@/lib/definition/schema/condition";

function renamedIn(condition: Condition, from: string, to: string): Condition {
  if ("all" in condition) return { all: condition.all.map((part) => renamedIn(part, from, to)) };
  if ("any" in condition) return { any: condition.any.map((part) => renamedIn(part, from, to)) };
  return "op" in condition && condition.variable === from ? { ...condition, variable: to } : condition;
}

/** Replaces a field. A new field's name follows its label, so the conditions that read it follow the name. */
export function withField(form: Form, index: number, field: FieldDefinition): Form {
  const from = form.fields[index]?.name;
  // No `min` fits two types.
  const isRetyped = form.fields[index]?.type !== field.type;
  const fields = form.fields.with(index, isRetyped ? { ...field, min: undefined } : field);
  const others = form.fields.toSpliced(index, 1).map(({ name }) => name);
  // While two fields share a name, it is not known which of them a condition means.
  if (!from || !field.name || from === field.name || others.includes(from) || others.includes(field.name)) {
    return { ...form, fields };
  }
  const follow = <Holder extends { when?: Condition }>(holder: Holder): Holder =>
    holder.when ? { ...holder, when: renamedIn(holder.when, from, field.name) } : holder;
  return { ...form, fields: fields.map(follow), pages: form.pages?.map(follow) };
}
