import { z } from "zod";
import type { ToolSpec } from "@/lib/engine/ports";
import { defaultLanguage, type Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { ProviderConfig } from "@/lib/model/provider-config";
import { readJson, toJsonSchema } from "@/lib/model/tasks/ask-json";
import type { StepRequest } from "./attempt-step";
import type { ConnectionReport } from "./connection-report";
import { toProviderError } from "./provider-error";
import { completeStep } from "./stream-step";

const ping: ToolSpec = {
  name: "ping",
  description: "Checks the connection.",
  parameters: { type: "object", properties: { word: { type: "string" } }, required: ["word"] },
};

const sumSchema = z.object({ sum: z.number() });

/** Finds out what a provider can do with three short requests. Never throws. */
export async function testConnection(
  config: ProviderConfig,
  language: Language = defaultLanguage,
): Promise<ConnectionReport> {
  // No retries: an admin is watching, and wants to know of the first failure.
  const ask = (text: string, extra?: Partial<StepRequest>) =>
    completeStep(
      config,
      { system: "This is a connection test. Do exactly as asked.", history: [{ role: "user", text }], ...extra },
      { timings: { backoffMs: [], responseMs: 60_000 } },
    );

  try {
    const started = performance.now();
    const { step, streamed } = await ask("Reply with the word OK.");
    const latencyMs = Math.round(performance.now() - started);
    if (!step.text) return { ok: false, error: texts.model.emptyAnswer[language] };
    // One after the other, since a local server may serve one request at a time.
    const called = await ask('Call the ping tool with the word "hello".', { tools: [ping] }).catch(() => undefined);
    // The prompt does not give the shape away, so only a server that applies the schema passes.
    const shaped = await ask("What is 2 + 3?", { schema: toJsonSchema(sumSchema), isJson: true }).catch(
      () => undefined,
    );
    return {
      ok: true,
      latencyMs,
      streams: streamed,
      callsTools: called?.step.calls.some((call) => call.tool === ping.name) ?? false,
      jsonSchema: readJson(shaped?.written ?? "", sumSchema) !== undefined,
    };
  } catch (error) {
    return { ok: false, error: toProviderError(error, config.apiKey).localized[language] };
  }
}
