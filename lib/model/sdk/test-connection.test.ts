import { afterAll, expect, test } from "vitest";
import { startProvider } from "@/e2e/support/provider";
import { testConnection } from "./test-connection";

const provider = await startProvider();
const config = {
  baseUrl: provider.url,
  apiKey: "sk-0123456789",
  model: "m",
  profile: "standard" as const,
  guarded: false,
};
const can = (all: boolean) => ({
  ok: true,
  latencyMs: expect.any(Number),
  streams: all,
  callsTools: all,
  jsonSchema: all,
});

afterAll(provider.close);

test("reports a provider that can do everything", async () => {
  provider.script(({ tools, body }) =>
    tools[0] ? { calls: [{ tool: tools[0], input: {} }] } : { text: body.response_format ? '{"sum":5}' : "OK" },
  );
  expect(await testConnection(config)).toEqual(can(true));
});

test.each(["refuses", "ignores"])("reports a provider that %s all but text", async (how) => {
  provider.script(({ body }) =>
    how === "refuses" && (body.tools || body.response_format) ? { status: 400 } : { text: "5", unstreamed: true },
  );
  expect(await testConnection(config)).toEqual(can(false));
});

test("reports the error in the admin's language, without the key", async () => {
  provider.script(() => ({ status: 401, message: `Bad key ${config.apiKey}` }));
  expect(await testConnection(config, "es")).toEqual({
    ok: false,
    error: "El proveedor del modelo rechazó la clave de API (401): Bad key [secret]",
  });
});
