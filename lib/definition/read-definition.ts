import { z } from "zod";
import type { Fields } from "./fields";
import { type Definition, definitionSchema } from "./schema/definition";
import { withoutBounds } from "./schema/without-bounds";

/** The first turns format 1 into format 2, and so on. docs/internals/formats.md says when to add one. */
const upgrades: ((definition: Fields) => Fields)[] = [];

export const DEFINITION_FORMAT = upgrades.length + 1;

/** Release 0.1.0 wrote no number. */
const labelledSchema = z.looseObject({ format: z.int().min(1).default(1) });
const storedSchema = withoutBounds(definitionSchema);

function checkShape(definition: Fields): Definition {
  const { data, error } = storedSchema.safeParse(definition);
  if (data) return data;
  throw new Error(`A stored agent is damaged, or was saved by a newer Cauce:\n${z.prettifyError(error)}`);
}

/**
 * The one way from a stored definition, of any format, to today's. What Cauce stored itself need only have the right
 * shape. For a file from outside, give a `check` that holds it to the bounds as well.
 */
export function readDefinition(stored: unknown): Definition;
export function readDefinition<Checked>(stored: unknown, check: (upgraded: Fields) => Checked): Checked;
export function readDefinition(stored: unknown, check: (upgraded: Fields) => unknown = checkShape) {
  const { format, ...definition } = labelledSchema.parse(stored);
  if (format > DEFINITION_FORMAT) {
    const formats = `format ${format}; this one reads up to ${DEFINITION_FORMAT}`;
    throw new Error(`An agent was saved by a newer Cauce (${formats}). Upgrade this server.`);
  }
  return check(upgrades.slice(format - 1).reduce((earlier, upgrade) => upgrade(earlier), definition));
}

export const writeDefinition = (definition: Definition): string =>
  JSON.stringify({ format: DEFINITION_FORMAT, ...definition });
