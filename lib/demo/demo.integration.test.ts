import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { apiClient } from "@/e2e/support/api";
import { type App, startApp } from "@/e2e/support/app";
import { deleteAgent } from "@/lib/agents/create-agent";
import { patchAgent } from "@/lib/agents/edit-draft";
import { loadAgent } from "@/lib/agents/load-agent";
import { tryTool } from "@/lib/agents/try-tool";
import { settings } from "@/lib/platform/settings";
import type { Admin } from "@/lib/workspaces/actor";
import { ensureFirstWorkspace } from "@/lib/workspaces/ensure-first-workspace";
import { seedDemo } from "./seed-demo";

let app: App;
let admin: Admin;
beforeAll(async () => {
  app = await startApp({ CAUCE_DEMO: "off" });
  admin = { workspaceId: await ensureFirstWorkspace(), role: "admin", name: "Test" };

  // The first start was on a port that is not today's.
  const { localUrl } = settings();
  Object.assign(settings(), { demo: true, localUrl: "http://127.0.0.1:1" });
  vi.spyOn(console, "log").mockImplementation(() => {});
  await seedDemo();
  settings().localUrl = localUrl;
  await seedDemo();
});
afterAll(() => app.stop());

async function call(path: string, body?: object, headers?: Record<string, string>) {
  const response = await fetch(`${app.url}/api/demo/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

const freeSlots = async (): Promise<string[]> =>
  (await call("slots")).body.slots.map(({ start }: { start: string }) => start);
const person = { service: "dental", name: "Nombre de Prueba", email: "Prueba@example.com" };

it("gives a slot to one of many, repeats an answer by its key, and frees the slot on cancelling", async () => {
  const slot = (await freeSlots()).at(-1);
  const book = (key: string, changes = {}) =>
    call("bookings", { ...person, slot, ...changes }, { "idempotency-key": key });
  const answers = await Promise.all(["0", "1", "2", "3"].map((key) => book(key)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);

  const winner = answers.findIndex(({ status }) => status === 201);
  const code: string = answers[winner]?.body.code;
  expect((await book(String(winner))).body.code).toBe(code);
  expect((await book(String(winner), { email: "other@example.com" })).status).toBe(409);
  expect((await book("past", { slot: "2020-01-06T09:00" })).body.error.issues[0].path).toBe("slot");
  expect(await freeSlots()).not.toContain(slot);
  expect((await call("bookings")).body.data).toEqual([
    { code, slot, service: "dental", status: "booked", initials: "ND" },
  ]);

  expect((await call(`bookings/${code}?email=other@example.com`)).status).toBe(404);
  expect((await call(`bookings/${code}/cancel`, { email: "other@example.com" })).status).toBe(404);
  expect((await call(`bookings/${code.toLowerCase()}?email=prueba@example.com`)).body.status).toBe("booked");
  expect((await call(`bookings/${code}/cancel`, { email: person.email })).body.status).toBe("cancelled");
  expect((await book("again")).status).toBe(201);
});

it("reaches its API after the port has changed", async () => {
  expect((await loadAgent(admin, "demo-es")).draft.tools[0]).toMatchObject({
    url: "http://127.0.0.1:1/api/demo/slots",
  });
  const result = await tryTool(admin, "demo-es", "list_slots", { args: {}, variables: {} }, "en");
  expect(result).toMatchObject({ status: "success", body: { timeZone: "America/Mexico_City" } });
});

it("serves nobody while the demo is off", async () => {
  const visit = async () => (await apiClient(app.url).post("/chat/visitors", { agentId: "demo-es" })).status;
  expect(await visit()).toBeLessThan(300);
  function startWith(demo: boolean) {
    settings().demo = demo;
    return seedDemo();
  }
  await startWith(false);
  onTestFinished(() => startWith(true));
  const paths = ["slots", "clinic", "bookings", "bookings/A"];
  const answers = await Promise.all([
    ...paths.map((path) => call(path)),
    call("bookings", {}),
    call("bookings/A/cancel", {}),
  ]);
  expect([await visit(), ...answers.map(({ status }) => status)]).toEqual(Array(7).fill(404));
});

it("keeps an admin's edits and deletion at the next start", async () => {
  const { publishedVersion } = await patchAgent(admin, "demo-es", { name: "Mine" });
  await deleteAgent(admin, "demo-en");
  await seedDemo();
  expect(await loadAgent(admin, "demo-es")).toMatchObject({ name: "Mine", publishedVersion });
  await expect(loadAgent(admin, "demo-en")).rejects.toMatchObject({ code: "not_found" });
  expect(console.log).toHaveBeenLastCalledWith(`Demo: ${app.url}/demo`);
});
