import type { z } from "zod";
import type { Problem } from "@/lib/definition/problem";
import { invalid } from "./errors";
import { wordIssue } from "./word-issue";

const MAX_ISSUES = 50;

/** A union reports every alternative; the one with the fewest faults is what the author meant. */
function problemsOf(issue: z.core.$ZodIssue, parent: PropertyKey[] = []): Problem[] {
  const path = [...parent, ...issue.path];
  const isOtherType = (issues: z.core.$ZodIssue[]) => issues.some((i) => i.code === "invalid_type" && !i.path.length);
  const closest =
    issue.code === "invalid_union" &&
    issue.errors.filter((issues) => !isOtherType(issues)).sort((a, b) => a.length - b.length)[0];
  if (closest) return closest.flatMap((inner) => problemsOf(inner, path));
  return [{ path: path.map(String).join("."), message: wordIssue(issue) }];
}

/** Throws the contract's 400 when the value does not fit. */
export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  throw invalid(result.error.issues.slice(0, MAX_ISSUES).flatMap((issue) => problemsOf(issue)));
}
