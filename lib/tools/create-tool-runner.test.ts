import dns from "node:dns/promises";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { startToolServer } from "@/e2e/support/tool-server";
import type { HttpTool } from "@/lib/definition/schema/tool";
import type { Values } from "@/lib/definition/template/render";
import { settings } from "@/lib/platform/settings";
import { createToolRunner } from "./create-tool-runner";

const [api, elsewhere] = await Promise.all([startToolServer(), startToolServer()]);
const KEY = "sk/live+9f8e7d6c5b4a";
const runTool = createToolRunner({
  loadSecrets: async () => [
    { name: "KEY", value: KEY, origins: [api.url] },
    { name: "WORD", value: "admin", origins: [api.url] },
    { name: "PIN", value: "90817263", origins: [elsewhere.url] },
  ],
});

function run(partial: Partial<HttpTool>, args: Values = {}, values: Values = {}) {
  const path = partial.url ?? "/orders";
  const tool: HttpTool = {
    ...{ id: "t", kind: "http", description: "", method: "GET", ...partial },
    parameters: { type: "object", properties: { id: {}, note: {} } },
    url: path.startsWith("/") ? api.url + path : path,
  };
  const scope = {
    language: "en",
    timeZone: "UTC",
    now: new Date(),
    values,
    args: { id: args.id, note: args.note },
  } as const;
  return runTool({ tool, args, scope, idempotencyKey: "key-1" });
}

const failed = (text: string, status = "error") => ({ status, message: expect.stringContaining(text) });

/** The test decides when the time is up. */
function manualTimeout() {
  const timeout = new AbortController();
  return { spy: vi.spyOn(AbortSignal, "timeout").mockReturnValue(timeout.signal), expire: () => timeout.abort() };
}

afterAll(() => Promise.all([api.close(), elsewhere.close()]));
beforeEach(() => {
  vi.restoreAllMocks();
  api.reset();
  elsewhere.reset();
  settings().allowHosts = ["127.0.0.1"];
});

describe("the request", () => {
  test("encodes placeholders and puts the other arguments in the query, where they override nothing", async () => {
    const args = { id: "../a b?x#{{secrets.KEY}}", tags: ["a", "b&c"], none: null, owner: "x", "Owner[]": "y" };
    const result = await run({ url: "/orders/{{id}}?owner={{user.id}}" }, args, { user: { id: "u&1" } });
    expect(result).toEqual({ status: "success", body: { ok: true } });
    expect(api.requests[0]?.path).toBe("/orders/..%2Fa%20b%3Fx%23%7B%7Bsecrets.KEY%7D%7D");
    expect(api.requests[0]?.query).toEqual({ owner: "u&1", tags: ["a", "b&c"] });
    expect(api.requests[0]?.headers["idempotency-key"]).toBeUndefined();
  });

  test("sends a write's other arguments as JSON, with its idempotency key", async () => {
    await run({ method: "PATCH", url: "/orders/{{id}}?shop=1" }, { id: 7, note: "ñ", items: [{ n: 2 }], shop: 2 });
    expect(api.requests).toMatchObject([
      { method: "PATCH", path: "/orders/7", headers: { "idempotency-key": "key-1" } },
    ]);
    expect(api.requests[0]?.body).toEqual({ note: "ñ", items: [{ n: 2 }] });
  });

  test("keeps values as text in headers", async () => {
    await run({ headers: { "x-note": "{{note}}" } }, { note: "José\r\nx-admin: 1 李" });
    expect(api.requests[0]?.headers["x-note"]).toBe("José x-admin: 1 %E6%9D%8E");
    expect(api.requests[0]?.headers["x-admin"]).toBeUndefined();
  });

  test.each<[Partial<HttpTool>, Values, string]>([
    [{ url: "/orders/{{id}}/items" }, { id: ".." }, 'cannot be "."'],
    [{ url: "/orders/{{id}}{{note}}" }, { id: ".", note: "." }, 'cannot be "."'],
    [{ url: "/orders/{{id}}" }, { id: "" }, "cannot be empty"],
    [{ url: "/orders/{{id}}" }, {}, "cannot be empty"],
    [{ url: `${api.url}{{id}}` }, { id: "/x" }, "no variables"],
    [{ url: "/orders?owner={{user.id}}" }, { user: { id: "forged" } }, "must be signed in"],
    [{ headers: { "x-owner": "{{ user.id | upcase }}" } }, {}, "{{user.id}} has no value"],
    [{ headers: { authorization: "{{secrets.GONE}}" } }, {}, "{{secrets.GONE}} has no value"],
    [{ headers: { authorization: "{{secrets.PIN}}" } }, {}, `PIN may not be sent to ${api.url}`],
  ])("is not sent for %j with %j", async (tool, args, why) => {
    expect(await run({ method: "DELETE", ...tool }, args)).toEqual(failed(why));
    expect(api.requests).toEqual([]);
  });

  test("may leave out an optional argument, or a variable with a default", async () => {
    await run({ url: "/orders?q={{note}}&tier={{ user.tier | default: 'basic' }}" });
    expect(api.requests[0]?.query).toEqual({ q: "", tier: "basic" });
  });
});

describe("the response", () => {
  test.each([200, 401])("holds no secret, with status %i", async (status) => {
    api.respond(({ headers }) => ({ status, body: { [KEY]: headers.authorization, b64: btoa(KEY), pin: 90817263 } }));
    const result = await run({ headers: { authorization: "Bearer {{secrets.KEY}}" } });
    expect(api.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
    expect(result).toHaveProperty("body", { "[secret]": "Bearer [secret]", b64: "[secret]", pin: "[secret]" });
  });

  test("keeps data that only looks like a secret, and hides that secret's echoes", async () => {
    const data = {
      role: "admin",
      author: "admin",
      area: "administración",
      text: "Write to admin@shop.example, the Admin.",
    };
    api.respond(({ headers, query }) => ({
      body: { data, "X-Shop": headers["x-shop"], a: headers.authorization, next: `/orders?k=${query.k}&page=2` },
    }));
    const tool = {
      url: "/orders?k={{secrets.WORD}}",
      headers: { "x-shop": "{{secrets.WORD}}", authorization: "Bearer {{secrets.WORD}}" },
    };
    const echoes = { "X-Shop": "[secret]", a: "Bearer [secret]", next: "/orders?k=[secret]&page=2" };
    expect(await run(tool)).toEqual({ status: "success", body: { data, ...echoes } });
    api.respond(() => ({ status: 401, body: "Who is admin? Ask administración." }));
    expect(await run(tool)).toHaveProperty("body", "Who is [secret]? Ask administración.");
  });

  test("is read in its charset, and long ids keep their digits", async () => {
    const body = Buffer.from('{"city":"Cañuelas","id":9007199254740993,"total":-1.5e2}', "latin1");
    api.respond(() => ({ body, headers: { "content-type": "application/json; charset=ISO-8859-1" } }));
    expect(await run({})).toEqual({
      status: "success",
      body: { city: "Cañuelas", id: "9007199254740993", total: -150 },
    });
    api.respond(() => ({ body: "señal", headers: { "content-type": "text/plain; charset=nonsense" } }));
    expect(await run({})).toEqual({ status: "success", body: "señal" });
  });

  const euro = (text: string) => Buffer.from(text.replace("€", "\x80"), "latin1");
  const prolog = '<?xml version="1.0" encoding="ISO-8859-15"?>';
  const page = '{"html":"<meta charset=koi8-r>ñ"}';
  test.each<[string, Buffer, unknown]>([
    ["application/json; charset=windows-1252", euro('{"a":"5 € ñ"}'), { a: "5 € ñ" }],
    ["text/csv; charset=iso-8859-1", euro("5 €"), "5 €"],
    ["text/plain", euro("5 € ñ"), "5 € ñ"],
    ["application/xml", Buffer.from(`${prolog}<a>5 \xa4</a>`, "latin1"), `${prolog}<a>5 €</a>`],
    ["application/json", Buffer.from('\uFEFF{"a":"ñ"}', "utf16le"), { a: "ñ" }],
    ["application/octet-stream", Buffer.from(page), JSON.parse(page)],
    ["image/svg+xml", Buffer.from("<svg/>"), "<svg/>"],
    ["image/png", Buffer.from("\x89PNG", "latin1"), expect.stringMatching(/^\[.*a file \(image\/png\).*\]$/)],
    ["application/octet-stream", Buffer.from("%PDF-1.4\n"), expect.stringContaining("a file")],
    ["text/plain", gzipSync("x"), expect.stringContaining("a file")],
  ])("of type %s is read as it was meant (%#)", async (type, bytes, body) => {
    api.respond(() => ({ body: bytes, headers: { "content-type": type } }));
    expect(await run({})).toEqual({ status: "success", body });
  });

  test("becomes an excerpt past 1 MB, and the rest is never read", async () => {
    let hungUp: Promise<unknown> | undefined;
    api.respond((_request, response) => {
      hungUp = once(response, "close");
      response.write(`${"x".repeat(15_995)}${KEY}${"y".repeat(2 ** 20)}`);
      return {};
    });
    const excerpt = { status: "success", body: expect.stringMatching(/^\[Excerpt.*\nx{15995}\[secr$/) };
    expect(await run({})).toEqual(excerpt);
    await hungUp;

    api.respond(() => ({ body: gzipSync(Buffer.alloc(2 ** 25, "z")), headers: { "content-encoding": "gzip" } }));
    expect(await run({})).toHaveProperty("body", expect.stringMatching(/^\[Excerpt.*\nz{16000}$/));
  });
});

describe("a failure", () => {
  test.each([400, 409, 421, 429, 501, 521])(
    "with status %i is an error, and the write is sent once",
    async (status) => {
      api.respond(() => ({ status }));
      expect(await run({ method: "POST" })).toMatchObject({ status: "error", httpStatus: status });
      expect(api.requests).toHaveLength(1);
    },
  );

  test.each([302, 408, 499, 500, 502, 503, 504, 520, 522, 524])(
    "with status %i leaves a write open",
    async (status) => {
      api.respond(() => ({ status }));
      expect(await run({ method: "POST" })).toEqual(failed(`status ${status}`, "unknown"));
      expect(await run({ method: "GET" })).toMatchObject({ status: "error", httpStatus: status });
    },
  );

  test.each<[Partial<HttpTool>, string]>([
    [{ method: "POST" }, "unknown"],
    [{ method: "POST", readOnly: true }, "error"],
    [{ method: "GET" }, "error"],
  ])("after %j was sent is %s", async (tool, status) => {
    api.respond((_request, response) => new Promise(() => response.destroy()));
    expect(await run(tool)).toEqual(failed("The request failed", status));

    api.respond(() => ({ status: 504 }));
    expect(await run(tool)).toMatchObject({ status, message: "The server answered with status 504." });

    const timeout = manualTimeout();
    api.respond(() => new Promise(timeout.expire));
    expect(await run({ ...tool, timeoutMs: 2500 })).toEqual(failed("timed out after 2.5 s", status));
    expect(timeout.spy).toHaveBeenCalledWith(2500);
    expect(api.requests).toHaveLength(3);
  });

  test("before a write could be sent is an error", async () => {
    const gone = await startToolServer();
    await gone.close();
    expect(await run({ method: "POST", url: gone.url })).toEqual(failed("ECONNREFUSED"));

    settings().allowHosts = [];
    expect(await run({ method: "POST" })).toEqual(failed("CAUCE_ALLOW_HOSTS"));

    const lookup = vi.spyOn(dns, "lookup").mockRejectedValue(new Error("ENOTFOUND"));
    expect(await run({ method: "POST", url: "http://shop.test/" })).toEqual(failed("ENOTFOUND"));

    const timeout = manualTimeout();
    lookup.mockImplementation(() => new Promise(timeout.expire));
    expect(await run({ method: "POST", url: "http://shop.test/" })).toEqual(failed("timed out"));
    expect(api.requests).toEqual([]);
  });

  test("never comes from a connection that the server had dropped, as none is reused", async () => {
    const sockets = new Set<unknown>();
    api.respond((_request, response) => ({ body: sockets.add(response.socket).size }));
    await run({});
    await run({ method: "POST" });
    expect(await run({ method: "POST" })).toEqual({ status: "success", body: 3 });
  });
});

describe("a redirect", () => {
  test.each<[HttpTool["method"], number, string, string, string[]]>([
    ["GET", 301, "/moved", "success", ["GET", "GET"]],
    ["GET", 302, "elsewhere", "error", ["GET"]],
    ["POST", 303, "/moved", "success", ["POST", "GET"]],
    ["POST", 303, "/missing", "unknown", ["POST", "GET"]],
    ["POST", 302, "elsewhere", "unknown", ["POST"]],
    ["POST", 301, "/moved", "error", ["POST"]],
    ["POST", 307, "/moved", "error", ["POST"]],
    ["DELETE", 302, "/moved", "unknown", ["DELETE"]],
  ])("of a %s with %i to %s ends as %s", async (method, status, to, outcome, sent) => {
    const headers = { location: to === "elsewhere" ? elsewhere.url : to };
    api.respond(({ path }) => (path === "/orders" ? { status, headers } : { status: path === "/moved" ? 200 : 404 }));
    expect(await run({ method })).toMatchObject({ status: outcome });
    expect(api.requests.map((request) => request.method)).toEqual(sent);
    expect(elsewhere.requests).toEqual([]);
  });
});
