import dns from "node:dns/promises";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startToolServer } from "@/e2e/support/tool-server";
import { settings } from "@/lib/platform/settings";
import { checkUrl, guardedFetch } from "./guarded-fetch";

const [allowed, other] = await Promise.all([startToolServer(), startToolServer()]);
const { port } = new URL(other.url);
const resolvesTo = (address: string) => [{ address, family: 4 }] as never;

afterAll(() => Promise.all([allowed.close(), other.close()]));
beforeEach(() => {
  vi.restoreAllMocks();
  allowed.reset();
  other.reset();
  Object.assign(settings(), { allowHosts: [new URL(allowed.url).host], demo: false });
});

test.each(["127.0.0.1", "localhost", "127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1", "[::ffff:127.0.0.1]"])(
  "%s is refused before anything is sent",
  async (host) => {
    await expect(guardedFetch(`http://${host}:${port}/`)).rejects.toThrow("CAUCE_ALLOW_HOSTS");
    await expect(checkUrl(`http://${host}:${port}/`)).rejects.toThrow("CAUCE_ALLOW_HOSTS");
    expect(other.requests).toEqual([]);
  },
);

test("the refusal says what to add in both languages, and adding that works", async () => {
  const advice = expect.stringContaining(`localhost:${port}`);
  await expect(guardedFetch(`http://localhost:${port}`)).rejects.toMatchObject({
    code: "invalid_request",
    localized: { en: advice, es: advice },
  });
  settings().allowHosts.push(`localhost:${port}`);
  vi.spyOn(dns, "lookup").mockResolvedValue(resolvesTo("127.0.0.1"));
  expect(await (await guardedFetch(`http://localhost:${port}`)).json()).toEqual({ ok: true });
});

test("a name that was public when saved is checked again by the connection", async () => {
  const lookup = vi.spyOn(dns, "lookup").mockResolvedValue(resolvesTo("8.8.8.8"));
  await checkUrl(`http://shop.test:${port}/`);
  lookup.mockResolvedValue(resolvesTo("127.0.0.1"));
  await expect(guardedFetch(`http://shop.test:${port}/`)).rejects.toThrow("private address");
  expect(other.requests).toEqual([]);
});

test("a name that does not resolve yet can be saved, but not something that is no web address", async () => {
  vi.spyOn(dns, "lookup").mockRejectedValue(new Error("ENOTFOUND"));
  await expect(checkUrl("https://shop.test/")).resolves.toBeUndefined();
  for (const url of ["shop.test", "ftp://shop.test", "https://ana:pw@shop.test/"]) {
    await expect(checkUrl(url)).rejects.toThrow("full http:// or https:// URL");
  }
});

test("every hop of a redirect is checked, and credentials stay with their origin", async () => {
  allowed.respond(({ path }) => ({ status: 302, headers: { location: path === "/a" ? "/b" : other.url } }));
  const fetchIt = () => guardedFetch(`${allowed.url}/a`, { headers: { "x-api-key": "k" } });
  await expect(fetchIt()).rejects.toThrow("private address");
  expect(allowed.requests.map(({ headers }) => headers["x-api-key"])).toEqual(["k", "k"]);
  expect(other.requests).toEqual([]);

  settings().allowHosts.push(`127.0.0.1:${port}`);
  expect((await fetchIt()).status).toBe(200);
  expect(other.requests.map(({ headers }) => headers["x-api-key"])).toEqual([undefined]);
});

test("a redirect loop ends", async () => {
  allowed.respond(() => ({ status: 302, headers: { location: "/again" } }));
  await expect(guardedFetch(allowed.url)).rejects.toThrow("more than 5 times");
});

test("the demo's exemption does not follow a redirect out of its path", async () => {
  Object.assign(settings(), { demo: true, localUrl: other.url });
  other.respond(() => ({ status: 302, headers: { location: "/api/v1/agents" } }));
  await expect(guardedFetch(`${other.url}/api/demo/slots`)).rejects.toThrow("private address");
  expect(other.requests.map(({ path }) => path)).toEqual(["/api/demo/slots"]);
});
