import { existsSync, readFileSync, rmSync } from "node:fs";
import { getTableColumns, getTableName } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { expect, it } from "vitest";
import { closeDatabase, db } from "@/db/client";
import { type Encrypted, isEncrypted } from "@/db/columns";
import { secrets } from "@/db/schema/workspaces";
import { apiClient, ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { customerWith } from "@/e2e/support/customer";
import { uploadOf } from "@/e2e/support/documents";
import { schemaTables } from "@/e2e/support/schema-tables";
import { createOwnedWorkspace, PASSWORD } from "@/e2e/support/sign-in";
import { boot } from "@/lib/boot/boot";
import { signCustomerToken } from "@/lib/conversations/customers/token";
import { decrypt, deriveKey, encrypt } from "@/lib/platform/crypto";
import { secretFile } from "@/lib/platform/secret";
import { settings } from "@/lib/platform/settings";
import { forgetSingletons } from "@/lib/platform/singleton";
import { encryptedColumns } from "./encrypted-columns";
import { rotateSecret } from "./rotate-secret";

const { server, api, provider, toolServer, serve } = await startChatRig({ CAUCE_SECRET: "" });
const { owner } = await createOwnedWorkspace(server.url);
await ok(api.put("/secrets/SHOP", { value: "the shop's key", origins: [toolServer.url] }));
await ok(
  api.put("/provider", {
    baseUrl: provider.url,
    apiKey: "the model's key",
    model: "scripted",
    fallbackModel: "spare",
    services: { fallback: { baseUrl: provider.url, apiKey: "the spare's key" } },
  }),
);
await ok(api.post("/webhooks", { url: toolServer.url }));
const customer = await serve();
const { agentId } = customer;
const upload = await ok(customer.api.post<{ id: string }>("/chat/files", uploadOf("a.pdf", "%PDF-1.4")));
await customer.post({ message: { id: "first", fileIds: [upload.id] } });
const file = (await customer.read()).messages[0]?.parts.find((part) => part.type === "file");

const nameOf = (column: PgColumn) => `${getTableName(column.table)}.${column.name}`;
const statusOf = async (token: string) => (await customerWith(server.url, token).api.get("/chat/conversations")).status;

/** Every stored value in the clear, as the running server reads it. */
async function stored() {
  const values: Record<string, string[]> = {};
  for (const { column } of encryptedColumns.filter(({ lost }) => lost)) {
    const rows = await db().select({ value: column }).from(column.table);
    values[nameOf(column)] = rows.flatMap(({ value }) => (value ? [decrypt(value as Encrypted)] : [])).sort();
  }
  return values;
}

/** Stops the server, changes its setting, and starts it again after `work`. */
const withSecret = (secret: string, work: () => Promise<unknown>) =>
  server.restart(async () => {
    process.env.CAUCE_SECRET = secret;
    forgetSingletons();
    await work();
  });

const refusal = () =>
  boot()
    .then(() => "started", String)
    .finally(closeDatabase);

it("knows every encrypted column", () => {
  const declared = schemaTables.flatMap((table) => Object.values(getTableColumns(table))).filter(isEncrypted);
  expect(encryptedColumns.map(({ column }) => nameOf(column)).sort()).toEqual(declared.map(nameOf).sort());
});

it("keeps what is stored and what anonymous customers hold, and ends whatever an old secret could forge", async () => {
  const before = await stored();
  expect(Object.values(before).flat()).toEqual(expect.arrayContaining(["the shop's key", "the model's key"]));
  const forgeable = await Promise.all([
    signCustomerToken({ agentId, customerId: "user:7", test: false }),
    signCustomerToken({ agentId, customerId: "visitor_1", test: false, user: { id: "7" } }),
    signCustomerToken({ agentId, customerId: "visitor_1", test: true }),
  ]);
  expect(await Promise.all(forgeable.map(statusOf))).toEqual([200, 200, 200]);
  await expect(rotateSecret(settings())).rejects.toThrow(/Cauce \w+ is using/);

  const generated = readFileSync(secretFile(settings()), "utf8");
  await withSecret("", () => rotateSecret(settings()));
  expect(readFileSync(secretFile(settings()), "utf8")).not.toBe(generated);
  await withSecret("second", async () => {
    expect(await refusal()).toMatch(/CAUCE_SECRET is not the secret.*rotate-secret/);
    await rotateSecret(settings());
  });

  expect(await stored()).toEqual(before);
  expect((await customer.say("Still there?")).text).toBe("OK");
  expect((await fetch(String(file?.url))).status).toBe(200);
  expect(await Promise.all(forgeable.map(statusOf))).toEqual([401, 401, 401]);
  expect((await owner.api.get("/agents")).status).toBe(401);
  await ok(apiClient(server.url).post("/account/sign-in", { ...owner, password: PASSWORD }, { origin: server.url }));
});

it("discards nothing without the old secret, and ends anonymous access when asked", async () => {
  const before = await stored();
  await withSecret("third", async () => {
    await expect(rotateSecret(settings())).rejects.toThrow(/CAUCE_OLD_SECRET.*--lost/);
    await expect(rotateSecret(settings(), { oldSecret: "typo", lost: true })).rejects.toThrow("Nothing was changed");
    await rotateSecret(settings(), { oldSecret: "second", revoke: true });
  });
  expect(await stored()).toEqual(before);
  expect([await statusOf(customer.token), (await fetch(String(file?.url))).status]).toEqual([401, 401]);
});

it("lets an operator who lost the secret go on, and lists what must be entered again", async () => {
  await db()
    .update(secrets)
    .set({ value: encrypt("unreadable", deriveKey("of long ago", "encryption")) });
  let toRedo: string[] = [];
  await withSecret("", async () => {
    rmSync(secretFile(settings()));
    expect(await refusal()).toContain("CAUCE_SECRET is not set");
    expect(existsSync(secretFile(settings()))).toBe(false);
    await expect(rotateSecret(settings(), { oldSecret: "third" })).rejects.toThrow("read 1 of the stored values");
    toRedo = await rotateSecret(settings(), { lost: true });
  });
  expect(toRedo.join("\n")).toMatch(
    /secret again: .*SHOP\n.*model key.*\n.*other model service.*fallback\n.*identity secret.*\n.*webhook/,
  );
  expect(await stored()).toMatchObject({
    "secrets.value": [],
    "providers.apiKey": [],
    "provider_services.apiKey": [],
    "agents.identitySecret": [expect.any(String)],
    "webhooks.secret": [expect.stringMatching(/^whsec_/)],
  });
  expect((await (await serve()).say("Hello")).text).toBe("OK");
});
