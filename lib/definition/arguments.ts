import { Ajv, type ValidateFunction } from "ajv";
import addFormats from "ajv-formats";
import type { Parameters } from "./schema/tool";
import type { Values } from "./template/render";

// Coercion turns a select's "3" into the number that the tool expects, and forgives models that quote numbers.
const ajv = new Ajv({ strict: false, coerceTypes: true, allErrors: true, logger: false, addUsedSchema: false });
addFormats(ajv);

const validators = new WeakMap<Parameters, ValidateFunction | string>();

function validatorFor(parameters: Parameters): ValidateFunction | string {
  let validator = validators.get(parameters);
  if (validator) return validator;
  // The dialect is dropped because Ajv refuses any but its own, and they agree on what parameters use.
  const { $schema: _dialect, $async: _async, ...schema } = parameters;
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

/** `name` is the top-level argument at fault. */
export type ArgumentFault = { name: string; message: string };

export function checkArguments(parameters: Parameters, given: Values): { args: Values; faults: ArgumentFault[] } {
  const validate = validatorFor(parameters);
  const args = structuredClone(given);
  if (typeof validate === "string") return { args, faults: [{ name: "", message: validate }] };
  validate(args);
  const faults = (validate.errors ?? []).map(({ instancePath, params, message, keyword }) => ({
    name: instancePath.split("/")[1] ?? String(params.missingProperty ?? params.additionalProperty ?? ""),
    message: `${instancePath.slice(1)} ${message}${keyword === "enum" ? `: ${params.allowedValues}` : ""}`.trim(),
  }));
  return { args, faults };
}
