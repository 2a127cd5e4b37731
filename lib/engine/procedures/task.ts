import { z } from "zod";
import { stepsOf } from "@/lib/definition/procedures/links";
import { stepsSchema } from "@/lib/definition/schema/procedure";
import { withoutBounds } from "@/lib/definition/schema/without-bounds";

/** `item` is the entry behind a picked option; see `withItems`. */
const variableSchema = z.object({ value: z.unknown().optional(), item: z.unknown().optional(), trusted: z.boolean() });

export const variablesSchema = z.record(z.string(), variableSchema);

const framesSchema = z.array(z.object({ procedureId: z.string(), path: z.string() }));

/** What one step did. Variables are read from these entries, so going back is cutting the list. */
const entrySchema = z.object({
  frames: framesSchema,
  variables: variablesSchema,
  /** The customer gave them, at a question or a card. */
  answer: z.boolean().optional(),
  keep: z.boolean().optional(),
  tool: z.string().optional(),
  wrote: z.boolean().optional(),
  /** Its variables are added to the lists of the same names. */
  appends: z.boolean().optional(),
  /** An `each` began, over these. */
  list: z.array(variableSchema).optional(),
  /** A round of that `each` began, with the entry at this index. */
  round: z.number().optional(),
});

const optionSchema = z.object({ value: z.string(), label: z.string(), description: z.string().optional() });

/** A procedure in progress, with the sub-procedures that it has entered. */
export const taskSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Ids of the free procedures whose bodies are in the prompt, outermost first. */
  loaded: z.array(z.string()),
  /** The interpreter's call stack. While it is not empty, the interpreter has the conversation. */
  frames: framesSchema,
  /** The steps and the tools' digests as they were on entry: a new version must not move a paused position. */
  procedures: z.record(z.string(), z.object({ name: z.string(), steps: withoutBounds(stepsSchema) })),
  tools: z.record(z.string(), z.string()),
  journal: z.array(entrySchema),
  /** Where the present structured run begins in the journal. */
  runStart: z.number(),
  /** Answers offered before their question came up, unchecked. */
  given: z.record(z.string(), z.unknown()),
  /** For each variable that is being picked, the entries behind its options as they were offered, by option. */
  offered: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
  /** The message that started the run, which may name an option that is listed only later. */
  opening: z.string().optional(),
  retries: z.record(z.string(), z.number()),
  question: z
    .object({
      text: z.string(),
      literal: z.array(z.number()).optional(),
      options: z.array(optionSchema).optional(),
      failures: z.number(),
      /** Words that may not be an answer, while the customer is asked whether they are, and what they may change. */
      doubt: z.object({ answer: z.string(), corrections: z.record(z.string(), z.unknown()) }).optional(),
    })
    .optional(),
  /** The run went back to this step, so it asks again even if the answer seems known. */
  reask: z.boolean().optional(),
  /** The last reply in which a step sent text. */
  spokeIn: z.string().optional(),
  /** Customer turns since a free body was entered. */
  turns: z.number(),
  touchedAt: z.number(),
});

export type Task = z.infer<typeof taskSchema>;
type Entry = z.infer<typeof entrySchema>;
export type Variable = z.infer<typeof variableSchema>;
export type Variables = z.infer<typeof variablesSchema>;
export type Question = NonNullable<Task["question"]>;

/** The task, if the interpreter has the conversation. */
export const running = (task: Task | undefined): Task | undefined => (task?.frames.length ? task : undefined);

/** Every step that the present run can reach, in its procedure or those that it calls. */
export const stepsInRun = (task: Task) => Object.values(task.procedures).flatMap(stepsOf);

export function record(task: Task, entry: Omit<Entry, "frames">): void {
  task.journal.push({ ...entry, frames: structuredClone(task.frames) });
}

function appended(list: Variable | undefined, { value, item, trusted }: Variable): Variable {
  const values = [list?.value ?? []].flat();
  const hasItems = list?.item !== undefined || item !== undefined;
  return {
    value: [...values, value],
    ...(hasItems && { item: [...[list?.item ?? values].flat(), item ?? value] }),
    trusted: trusted && list?.trusted !== false,
  };
}

export function variablesOf(state: { kept: Variables; task?: Task } | undefined): Variables {
  const all = { ...state?.kept };
  for (const { variables, appends } of state?.task?.journal ?? []) {
    for (const [name, one] of Object.entries(variables)) all[name] = appends ? appended(all[name], one) : one;
  }
  return all;
}
