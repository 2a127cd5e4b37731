import type { JSONSchema7 } from "@ai-sdk/provider";
import { z } from "zod";
import type { Asked } from "@/lib/engine/ports";
import type { Outcome, Request } from "@/lib/model/attempt";
import { addUsage, BE_BRIEF } from "@/lib/model/finish-step";
import { jsonObjectsIn } from "@/lib/model/middleware/json-objects-in";
import { jsonWithoutReasoning } from "@/lib/model/middleware/think-filter";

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

export type AskJson = <Value>(request: JsonRequest<Value>) => Asked<Value>;

/** Asks for values of a given shape, over `send`. There is no value if the answer cannot be read. */
export function askJson(send: (request: Request) => Promise<Outcome>): AskJson {
  return async ({ system, prompt, schema, showSchema = true, ...rest }) => {
    async function ask(rules: string, isShown: boolean) {
      const json = { schema: toJsonSchema(schema), isShown, isEnforced: true };
      const history = [{ role: "user" as const, text: prompt }];
      const { written, cutOff, usage } = await send({ ...rest, system: rules, history, json, isQuick: true });
      // A whole object in an answer that was cut off is at best a draft.
      return { value: cutOff ? undefined : readJson(written, schema), cutOff, usage };
    }

    const { cutOff, ...first } = await ask(system, showSchema);
    // Some servers accept a schema and ignore it, and then the model has to be shown it.
    if (!cutOff && (showSchema || first.value !== undefined)) return first;
    const { value, usage } = await ask(cutOff ? `${system}\n\n${BE_BRIEF}` : system, showSchema || !cutOff);
    return { value, usage: addUsage(first.usage, usage) };
  };
}
