import { Ajv, type Options, type ValidateFunction } from "ajv";
import addFormats from "ajv-formats";
import { conform, type Fits } from "./conform";
import { hasLongDigits } from "./exact-json";
import { isFields, mapValues } from "./fields";
import type { Parameters } from "./schema/tool";
import type { Values } from "./template/render";

function createAjv(options: Options): Ajv {
  const created = new Ajv({ strict: false, logger: false, ...options });
  addFormats(created);
  return created;
}

const ajv = createAjv({ allErrors: true, addUsedSchema: false });

/**
 * `$schema` is dropped because Ajv refuses dialects other than its own. They all agree on the keywords that parameters
 * use.
 */
const withoutDialect = ({ $schema: _dialect, $async: _async, ...schema }: Parameters) => schema;

const validators = new WeakMap<Parameters, ValidateFunction | string>();

function validatorFor(parameters: Parameters): ValidateFunction | string {
  let validator = validators.get(parameters);
  if (validator) return validator;
  const schema = withoutDialect(parameters);
  try {
    validator = ajv.compile(schema);
  } catch (error) {
    validator = error instanceof Error ? error.message : String(error);
  }
  ajv.removeSchema(schema);
  validators.set(parameters, validator);
  return validator;
}

/** Why these parameters are not a usable JSON Schema, if they are not. */
export function schemaFault(parameters: Parameters): string | undefined {
  const validator = validatorFor(parameters);
  return typeof validator === "string" ? validator : undefined;
}

function mapLeaves(value: unknown, map: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map));
  return isFields(value) ? mapValues(value, (item) => mapLeaves(item, map)) : map(value);
}

/** Ajv knows no `bigint`, so it gets a nearby number. Different ids stay different, for `uniqueItems`. */
function forAjv(value: unknown): unknown {
  const owners = new Map<number, bigint>();
  return mapLeaves(value, (leaf) => {
    if (typeof leaf !== "bigint") return leaf;
    let near = Number(leaf);
    while ((owners.get(near) ?? leaf) !== leaf) near *= 1 - Number.EPSILON;
    owners.set(near, leaf);
    return near;
  });
}

const partValidators = new WeakMap<Parameters, Ajv>();

/**
 * Ajv can validate against part of a schema only if it has stored that schema. Each schema gets its own Ajv instance,
 * so both are garbage-collected together.
 */
const fitsPartOf =
  (parameters: Parameters): Fits =>
  (pointer, value) => {
    const parts =
      partValidators.get(parameters) ??
      createAjv({ meta: false, validateSchema: false }).addSchema(withoutDialect(parameters), "root");
    partValidators.set(parameters, parts);
    return parts.validate(`root#${pointer}`, forAjv(value));
  };

const conformed = (parameters: Parameters, given: Values) =>
  conform(parameters, given, fitsPartOf(parameters)) as Values;

/** `name` is the top-level argument at fault. */
export type ArgumentFault = { name: string; message: string };

/**
 * Refuses integers above 2^53 given as numbers. They were rounded in parsing, and a rounded id may be another record's.
 */
function roundedIn(given: Values): ArgumentFault[] {
  const names = new Set<string>();
  for (const [name, value] of Object.entries(given))
    mapLeaves(value, (leaf) => Number.isInteger(leaf) && !Number.isSafeInteger(leaf) && names.add(name));
  return [...names].map((name) => ({ name, message: `${name} has a number too long to be exact: give it as text` }));
}

/** The arguments with the types that the tool expects, but for long integers, which stay text until they are sent. */
export function checkArguments(parameters: Parameters, given: Values): { args: Values; faults: ArgumentFault[] } {
  const validate = validatorFor(parameters);
  if (typeof validate === "string") return { args: structuredClone(given), faults: [{ name: "", message: validate }] };
  const exact = conformed(parameters, given);
  validate(forAjv(exact));
  const faults = (validate.errors ?? []).map(({ instancePath, params, message, keyword }) => ({
    name: instancePath.split("/")[1] ?? String(params.missingProperty ?? params.additionalProperty ?? ""),
    message: `${instancePath.slice(1)} ${message}${keyword === "enum" ? `: ${params.allowedValues}` : ""}`.trim(),
  }));
  const args = mapLeaves(exact, (leaf) => (typeof leaf === "bigint" ? String(leaf) : leaf)) as Values;
  return { args, faults: [...faults, ...roundedIn(given)] };
}

/** Checked arguments for `stringifyExact`: a long integer is a `bigint` where the tool takes a number. */
export const argumentsToSend = (parameters: Parameters, args: Values): Values =>
  hasLongDigits(JSON.stringify(args)) ? conformed(parameters, args) : args;
