import { expect, test } from "vitest";
import { z } from "zod";
import { AppError } from "./errors";
import { parse } from "./parse";

function refusal(schema: z.ZodType, value: unknown) {
  try {
    return parse(z.object({ field: schema }), { field: value });
  } catch (error) {
    return error instanceof AppError ? error.details.issues?.[0]?.message : error;
  }
}

const card = z.discriminatedUnion("type", [z.object({ type: z.literal("a") }), z.object({ type: z.literal("b") })]);

test.each<[z.ZodType, unknown, string, string]>([
  [z.string(), undefined, "This value is required.", "Este valor es obligatorio."],
  [z.string().min(1), "", "This value is required.", "Este valor es obligatorio."],
  [z.string(), 7, "It must be text.", "Debe ser un texto."],
  [z.string().max(8000), "x".repeat(8001), "Use at most 8,000 characters.", "Usa como máximo 8000 caracteres."],
  [z.array(z.int()).max(1), [1, 2], "The list can hold at most 1.", "La lista admite como máximo 1."],
  [z.int().min(100), 5, "It must be 100 or more.", "Debe ser 100 o más."],
  [z.int().positive(), 0, "It must be more than 0.", "Debe ser mayor que 0."],
  [z.int(), 1.5, "It must be a whole number.", "Debe ser un número entero."],
  [z.enum(["es", "en"]), "fr", 'Use one of these: "es", "en".', 'Usa uno de estos valores: "es", "en".'],
  [card, { type: "c" }, 'Use one of these: "a", "b".', 'Usa uno de estos valores: "a", "b".'],
  [z.array(z.int()).or(z.object({})), 3, "It must be a list or an object.", "Debe ser una lista o un objeto."],
  [z.strictObject({}), { args: 1 }, "Unknown field: args.", "Campo desconocido: args."],
])("refusal %# is in plain words", (schema, value, en, es) => {
  expect(refusal(schema, value)).toMatchObject({ en, es });
});
