import { z } from "zod";
import { idSchema, listOf, messageSchema, sentenceSchema, variableNameSchema } from "./common";
import { conditionSchema } from "./condition";

export const MAX_OPTIONS = 200;
export const MAX_FIELDS = 60;
export const MAX_PAGES = 10;

const optionShape = { value: sentenceSchema, label: sentenceSchema, description: sentenceSchema.optional() };

export const optionsSchema = z.union([
  z.array(z.strictObject(optionShape)).max(MAX_OPTIONS),
  z.strictObject({ from: sentenceSchema, where: conditionSchema.optional(), ...optionShape }),
]);

/** The least that a number may be, or "today" for a date that cannot be past. Other types ignore it. */
export const minSchema = z.union([z.number(), z.literal("today")]);

export const fieldSchema = z.strictObject({
  name: variableNameSchema,
  label: sentenceSchema,
  type: z.enum(["text", "email", "contact", "number", "date", "textarea", "select", "file"]),
  required: z.boolean().optional(),
  sensitive: z.boolean().optional(),
  options: optionsSchema.optional(),
  min: minSchema.optional(),
  /** The id of its page. Without one it is on the first. */
  page: idSchema.optional(),
  when: conditionSchema.optional(),
});

const pageSchema = z.strictObject({ id: idSchema, title: sentenceSchema, when: conditionSchema.optional() });

/** A line of a confirm. With `from`, one line for each entry of that list, which its texts read as `item`. */
const detailSchema = z.strictObject({ label: sentenceSchema, value: sentenceSchema, from: sentenceSchema.optional() });

const shared = { message: messageSchema, onReject: z.enum(["continue", "stop"]).default("continue") };

export const actionSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("consent"), ...shared, remember: z.boolean().optional() }),
  z.strictObject({ type: z.literal("confirm"), ...shared, details: z.array(detailSchema).max(30).optional() }),
  z.strictObject({
    type: z.literal("select"),
    ...shared,
    name: variableNameSchema,
    options: optionsSchema,
    multiple: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal("form"),
    ...shared,
    fields: z.array(fieldSchema).max(MAX_FIELDS),
    pages: listOf(pageSchema, MAX_PAGES).optional(),
    summary: z.boolean().optional(),
  }),
]);

export type Options = z.infer<typeof optionsSchema>;
export type Detail = z.infer<typeof detailSchema>;
export type FieldDefinition = z.infer<typeof fieldSchema>;
export type FormPage = z.infer<typeof pageSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Form = Extract<Action, { type: "form" }>;

/** A form's fields in the order that they are asked, each with its place in `fields` and that of its page. */
export const inPageOrder = ({ fields, pages = [] }: Form) =>
  fields
    .map((field, index) => ({
      field,
      index,
      page: Math.max(
        0,
        pages.findIndex(({ id }) => id === field.page),
      ),
    }))
    .sort((a, b) => a.page - b.page);

/** The names that an accepted card gives a value to. */
export function suppliedBy(action: Action): string[] {
  if (action.type === "select") return [action.name];
  return action.type === "form" ? action.fields.map((field) => field.name) : [];
}
