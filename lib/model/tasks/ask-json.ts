import type { JSONSchema7 } from "@ai-sdk/provider";
import { z } from "zod";
import type { Asked } from "@/lib/engine/ports";
import type { ProviderConfig } from "@/lib/model/provider-config";
import { addUsage, BE_BRIEF } from "@/lib/model/sdk/finish-step";
import { jsonObjectsIn } from "@/lib/model/sdk/json-objects-in";
import { ProviderError } from "@/lib/model/sdk/provider-error";
import { requestStep, type SdkOptions } from "@/lib/model/sdk/stream-step";
import { jsonWithoutReasoning } from "@/lib/model/sdk/think-filter";

export type JsonRequest<Value> = {
  system: string;
  prompt: string;
  /** An object. OpenAI enforces it only if every field is required, so prefer `nullable` to `optional`. */
  schema: z.ZodType<Value>;
  /** False leaves the schema's text out of the prompt, as long as the provider enforces it. */
  showSchema?: boolean;
  maxTokens?: number;
  /** Dropped where the model refuses it. */
  temperature?: number;
  signal?: AbortSignal;
};

export function toJsonSchema(schema: z.ZodType): JSONSchema7 {
  // OpenAI's strict mode refuses a `default`. Reading the answer still applies it.
  const override = ({ jsonSchema }: { jsonSchema: { default?: unknown } }) => void delete jsonSchema.default;
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { override });
  return rest as JSONSchema7;
}

/** The last object that fits: any earlier one is a draft. */
export function readJson<Value>(written: string, schema: z.ZodType<Value>): Value | undefined {
  return jsonObjectsIn(jsonWithoutReasoning(written))
    .map((object) => schema.safeParse(object))
    .findLast(({ success }) => success)?.data;
}

function refusesSchema(error: unknown): boolean {
  if (!(error instanceof ProviderError) || error.facts.tooLong) return false;
  return [400, 415, 422, 501].includes(error.facts.status ?? 0) || /json_schema|response_format/.test(error.message);
}

/** Asks for a value of the given shape. Throws a `ProviderError` if the provider fails. */
export async function askJson<Value>(
  config: ProviderConfig,
  { system, prompt, schema, showSchema = true, ...rest }: JsonRequest<Value>,
  options?: SdkOptions,
): Asked<Value> {
  const shape = toJsonSchema(schema);
  function ask(rules: string) {
    const request = {
      ...rest,
      // Some servers accept a schema and ignore it, so the prompt always carries it too.
      system: `${rules}\n\nAnswer with one JSON object that fits this JSON Schema, and nothing else:\n${JSON.stringify(shape)}`,
      history: [{ role: "user" as const, text: prompt }],
      isJson: true,
    };
    return requestStep(config, { ...request, ...(!showSchema && { system: rules }), schema: shape }, options).catch(
      (error) => {
        if (refusesSchema(error)) return requestStep(config, request, options);
        throw error;
      },
    );
  }

  const first = await ask(system);
  if (!first.cutOff) return { value: readJson(first.written, schema), usage: first.usage };
  // A whole object in an answer that was cut off is at best a draft.
  const { written, cutOff, usage } = await ask(`${system}\n\n${BE_BRIEF}`);
  return { value: cutOff ? undefined : readJson(written, schema), usage: addUsage(first.usage, usage) };
}

export type AskJson = <Value>(request: JsonRequest<Value>) => Asked<Value>;
