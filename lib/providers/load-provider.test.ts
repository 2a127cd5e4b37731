import { expect, test } from "vitest";
import { readSettings, settings } from "@/lib/platform/settings";
import { operatorProvider } from "./load-provider";

const URL = "http://127.0.0.1:1/v1";

test.each([
  [{ OPENAI_API_KEY: "k" }, { kind: "openai", model: "gpt-5.4-mini", profile: "standard" }],
  [
    { OPENAI_BASE_URL: URL, CAUCE_MODEL_PROFILE: "guided" },
    { kind: "compatible", profile: "guided" },
  ],
  [
    { OPENAI_BASE_URL: URL, CAUCE_PROVIDER: "azure" },
    { kind: "azure", baseUrl: URL },
  ],
  [
    { OPENAI_API_KEY: "k", CAUCE_PROVIDER: "anthropic" },
    { kind: "anthropic", model: "claude-haiku-4-5" },
  ],
  [
    { CAUCE_PROVIDER: "ollama", CAUCE_MODEL: "qwen3", CAUCE_CONTEXT_TOKENS: "8192" },
    { model: "qwen3", contextTokens: 8192 },
  ],
])("the settings %j give the provider %j", (environment, provider) => {
  settings().provider = readSettings(environment).provider;
  expect(operatorProvider()).toMatchObject(provider);
});

test.each([
  [{ CAUCE_PROVIDER: "claude" }, "CAUCE_PROVIDER"],
  [{ CAUCE_MODEL_PROFILE: "small" }, "CAUCE_MODEL_PROFILE"],
  [{ CAUCE_PROVIDER: "azure" }, "needs OPENAI_BASE_URL"],
  [{ CAUCE_PROVIDER: "ollama" }, "needs CAUCE_MODEL"],
])("the settings %j are refused, naming the cause", (environment, cause) => {
  expect(() => readSettings(environment)).toThrow(cause);
});
