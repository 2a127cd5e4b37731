import { z } from "zod";

const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

/** A job can be stored only once its queue exists. */
export const queueSchema = z.object({
  name: z.string(),
  policy: z.enum(["standard", "short", "singleton", "stately"]),
  retryLimit: optional(z.int()),
  retryDelay: optional(z.int()),
  retryBackoff: optional(z.boolean()),
  expireInSeconds: optional(z.int()),
});
export type Queue = z.infer<typeof queueSchema>;

/** Each value is PostgreSQL's own text for it, which any version reads back exactly. A table comes before its rows. */
export const entrySchema = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
]);
export type Entry = z.infer<typeof entrySchema>;

/** A whole database, handed over piece by piece so that it never has to fit in memory. */
export type Snapshot = {
  /** Of the tables that its rows came from. */
  version: number;
  queues: Queue[];
  read(take: (entry: Entry) => Promise<void>): Promise<void>;
};
