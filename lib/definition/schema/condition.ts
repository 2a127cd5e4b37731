import { z } from "zod";
import { sentenceSchema } from "./common";

const comparisonSchema = z.strictObject({
  variable: sentenceSchema,
  op: z.enum(["eq", "ne", "gt", "gte", "lt", "lte", "contains", "exists", "missing"]),
  value: z.unknown().optional(),
});

export type Comparison = z.infer<typeof comparisonSchema>;
export type Condition = Comparison | { all: Condition[] } | { any: Condition[] } | { question: string };

export const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z.union([
    comparisonSchema,
    z.strictObject({ all: z.array(conditionSchema).max(50) }),
    z.strictObject({ any: z.array(conditionSchema).max(50) }),
    z.strictObject({ question: sentenceSchema }),
  ]),
);
