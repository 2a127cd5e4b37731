import { z } from "zod";
import { languages } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { idSchema, listOf, messageSchema, nameSchema, saying, variableNameSchema } from "./common";
import { handoffSchema } from "./handoff";
import { instructionSchema } from "./instruction";
import { limitsSchema } from "./limits";
import { MAX_PROCEDURES, procedureSchema } from "./procedure";
import { routesSchema } from "./route";
import { MAX_TOOLS, toolSchema } from "./tool";

export const MAX_DEFINITION_BYTES = 8 * 1024 * 1024;
export const DEFAULT_DAILY_TOKENS = 5_000_000;
export const MAX_DOCUMENTS = 2000;
/** Those of all the sites that an agent learns from, besides its documents. */
export const MAX_SOURCE_PAGES = 5000;
export const MAX_STARTERS = 6;
export const DEFAULT_WIDGET_COLOR = "#0f766e";

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const widgetSchema = z.strictObject({
  allowedOrigins: z.array(z.string().max(300)).max(100).default([]),
  title: nameSchema.optional(),
  greeting: messageSchema.optional(),
  color: z
    .string()
    .regex(/^#([0-9a-fA-F]{3}){1,2}$/)
    .optional(),
  /** Buttons under the greeting. One with no label has its procedure's name. */
  starters: z
    .array(z.strictObject({ procedure: z.string().max(64), label: nameSchema.optional() }))
    .max(MAX_STARTERS)
    .optional(),
  /** More buttons, before those. Each sends its text as the customer's message. */
  questions: z.array(nameSchema).max(MAX_STARTERS).optional(),
});

/** A page of a crawled site names that `source`. */
const documentRefSchema = z.strictObject({ id: idSchema, revisionId: idSchema, source: idSchema.optional() });

/** Shape and bounds only: an unfinished draft must save. Completeness is checked at publishing. */
export const definitionSchema = z.strictObject({
  name: nameSchema,
  language: z.enum(languages).default("es"),
  timeZone: nameSchema.refine(isTimeZone, saying(texts.definition.settings.timeZone)).default("UTC"),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/, saying(texts.definition.settings.country))
    .optional(),
  prompt: z.string().max(50_000).default(""),
  variables: z
    .array(z.strictObject({ name: variableNameSchema, default: messageSchema.optional() }))
    .max(100)
    .default([]),
  tools: listOf(toolSchema, MAX_TOOLS).default([]),
  instructions: listOf(instructionSchema, 1000).default([]),
  procedures: listOf(procedureSchema, 1000)
    .refine(
      (procedures) => procedures.filter((procedure) => !procedure.deletedAt).length <= MAX_PROCEDURES,
      saying(texts.definition.procedures.tooMany({ max: MAX_PROCEDURES })),
    )
    .default([]),
  routes: routesSchema.default([]),
  documents: listOf(documentRefSchema, MAX_DOCUMENTS + MAX_SOURCE_PAGES)
    .refine(
      (documents) => documents.filter(({ source }) => !source).length <= MAX_DOCUMENTS,
      saying(texts.knowledge.tooMany({ max: MAX_DOCUMENTS })),
    )
    .default([]),
  /** By source, the addresses of the pages that its crawls must not bring back. */
  leftOut: z.record(idSchema, z.array(z.string().max(2000)).max(MAX_SOURCE_PAGES)).optional(),
  handoff: handoffSchema.prefault({}),
  limits: limitsSchema.default({}),
  widget: widgetSchema.prefault({}),
  /** Serves the chat as a page of its own, at `/c/:agentId`. */
  link: z.boolean().optional(),
  /** Asks the customer, at the end, whether the conversation helped. On unless it is false. */
  askSatisfaction: z.boolean().optional(),
  /** Model tokens a day (UTC), after which customers go to the team. */
  dailyTokenBudget: z.int().min(1).optional(),
});

/** A definition as stored: every default is filled in and every item has its id. */
export type Definition = z.infer<typeof definitionSchema>;
export type DefinitionInput = z.input<typeof definitionSchema>;
