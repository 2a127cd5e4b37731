import { readFileSync } from "node:fs";
import { dump, load } from "js-yaml";
import { afterAll, describe, expect, it } from "vitest";
import { startToolServer } from "@/e2e/support/tool-server";
import { checkArguments } from "@/lib/definition/arguments";
import { type HttpTool, httpToolSchema } from "@/lib/definition/schema/tool";
import type { Values } from "@/lib/definition/template/render";
import { settings } from "@/lib/platform/settings";
import { buildHttpRequest } from "@/lib/tools/build-http-request";
import { type Credential, planCredentials } from "@/lib/tools/sources/credentials";
import type { Candidate } from "@/lib/tools/sources/offer";
import { readOpenApi } from "./read-openapi";

const site = await startToolServer();
settings().allowHosts = [new URL(site.url).host];
afterAll(() => site.close());

const readText = (text: string, base?: string) => readOpenApi(Buffer.from(text), "en", base);
const read = async (paths: object, rest: object = {}, base?: string) =>
  (await readText(JSON.stringify({ openapi: "3.1.0", paths, ...rest }), base)).candidates;
const withBody = (schema: object, type = "application/json") => ({ requestBody: { content: { [type]: { schema } } } });
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const text = { type: "string" };

async function toolOf(operation: object, { path = "/a", method = "post", schemas = {} } = {}): Promise<HttpTool> {
  const [candidate] = await read({ [path]: { [method]: operation } }, { components: { schemas } });
  if (candidate?.tool?.kind !== "http") throw new Error(candidate?.reason);
  return candidate.tool;
}

/** The request that would be sent, with the URL from its path on. */
function requestOf(offered: HttpTool, given: Values, credentials: Credential[] = []) {
  const { secrets, connect } = planCredentials(credentials, site.url, []);
  const tool = httpToolSchema.parse(connect(offered));
  const { args, faults } = checkArguments(tool.parameters, given);
  expect(faults).toEqual([]);
  const scope = { language: "en", timeZone: "UTC", now: new Date(), values: {}, args } as const;
  const { url, headers, body } = buildHttpRequest({ tool, args, scope, idempotencyKey: "k" }, secrets);
  return { url: url.pathname + url.search, headers: Object.fromEntries(headers), body };
}

describe("documents", () => {
  const yaml = readFileSync("e2e/support/shop-api.yaml", "utf8");
  it.each([
    ["JSON with tabs and a BOM", Buffer.from(`\uFEFF${JSON.stringify(load(yaml), null, "\t")}`)],
    ["block YAML with CRLF", Buffer.from(dump(load(yaml)).replaceAll("\n", "\r\n"))],
    ["UTF-16", Buffer.from(`\uFEFF${yaml}`, "utf16le")],
    ["Windows-1252", Buffer.from(yaml, "latin1")],
    ["a place in capitals", Buffer.from(yaml.replaceAll("in: query", "in: QUERY"))],
    ["a decomposed accent", Buffer.from(yaml.replace("name: número", "name: número".normalize("NFD")))],
    ["an unquoted 3.0", Buffer.from(yaml.replace("3.0.3", "3.0"))],
    ["a merge key", Buffer.from(`x-i: &i { title: Tienda }\n${yaml.replace("title: Tienda", "<<: *i")}`)],
  ])("reads %s as the clean one", async (_name, bytes) => {
    expect(await readOpenApi(bytes, "en")).toEqual(await readText(yaml));
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`).join("\n");
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`/${n}`, { get: {} }]));
  it.each(
    [
      ["", "not an OpenAPI document"],
      ["<!doctype html><title>a: b: c</title>", "is a web page"],
      ["<?xml version='1.0'?><definitions/>", "This is not an OpenAPI document"],
      ['{"openapi": "4.0.0"}', "version 4.0.0"],
      ['{"swaggerVersion": "1.2"}', "version 1.2"],
      ['{"openapi": "3.1.0",\n"paths": {"/a" {}}}', "line 2"],
      ["openapi: 3.1.0", "no operations"],
      [`openapi: 3.1.0\nl0: &l0 x\n${bomb}`, "aliases"],
      ["openapi: 3.1.0\npaths: &p { /a: *p }", "aliases"],
      ["[".repeat(5000), "not valid JSON or YAML"],
      [JSON.stringify({ openapi: "3.1.0", paths: many }), "over 2000 operations"],
      [" ".repeat(10 * 2 ** 20 + 1), "10 MB"],
    ].map(([source = "", cause = ""]) => ({ source, cause })),
  )("refuses one, saying $cause", async ({ source, cause }) => {
    await expect(readText(source)).rejects.toThrow(cause);
  });

  it("gives valid, distinct ids and labels that are not templates", async () => {
    const names = ["Añadir artículo", "añadir articulo", "hand_off", "注文", "x".repeat(99), 7, undefined];
    const found = await read(Object.fromEntries(names.map((operationId, n) => [`/p${n}`, { get: { operationId } }])));
    expect(found.map(({ tool }) => tool?.id)).toEqual([
      "anadir_articulo",
      "anadir_articulo_2",
      "hand_off_2",
      "tool",
      "x".repeat(60),
      "_7",
      "get_p6",
    ]);
    const { label, description } = await toolOf({ summary: "{{user.id}}", description: "{{{now}}}" });
    expect({ label, description }).toEqual({ label: "{ {user.id}}", description: "{ {user.id}}\n{ { {now}}}" });
  });

  it("lists why an operation cannot be imported, keeps the rest, and fetches nothing", async () => {
    const schemas = { A: ref("B"), B: ref("A"), Out: { $ref: `${site.url}/schema.json` } };
    const found = await read(
      {
        "/remote": { post: withBody({ $ref: `${site.url}/schema.json` }), put: withBody(ref("Out")) },
        "/file": { $ref: "./package.json" },
        "/broken": {
          post: withBody(ref("Missing")),
          put: withBody(ref("A")),
          patch: { parameters: [{ in: "query" }] },
        },
        "/other": {
          head: {},
          post: withBody({}, "multipart/form-data"),
          get: { parameters: [{ name: "s", in: "cookie", required: true }] },
        },
        "/fine": { get: {} },
      },
      { components: { schemas } },
    );
    const causes = [
      "another file",
      "another file",
      "another file",
      "Missing, which is not",
      "not defined",
      "parameters.0.name",
      "HEAD",
      "multipart",
      "cookie",
    ];
    expect(found.map(({ reason }) => reason)).toEqual([
      ...causes.map((cause) => expect.stringContaining(cause)),
      undefined,
    ]);
    expect(site.requests).toEqual([]);
  });

  it("finds each operation's servers and credentials", async () => {
    const securitySchemes = {
      o: { type: "oauth2" },
      b: { type: "http", scheme: "Basic" },
      k: { type: "apiKey", in: "query", name: "key" },
    };
    const servers = [{ url: "https://{zone}.example.com/v1/", variables: { zone: { default: "eu" } } }, { url: "v2" }];
    const get = { parameters: [{ name: "key", in: "query" }] };
    const found = await read(
      { "/a": { get, put: { security: [], servers: [{ url: "/up" }] }, post: { security: [{ o: [] }] } } },
      { servers, security: [{ o: [] }, { b: [], k: [] }], components: { securitySchemes } },
      "https://example.com/docs/api.json",
    );
    expect(found).toMatchObject([
      {
        servers: ["https://eu.example.com/v1", "https://example.com/docs/v2"],
        credentials: [{ kind: "basic" }, { kind: "query", name: "key" }],
      },
      { servers: ["https://example.com/up"], credentials: [] },
      { credentials: [{ kind: "bearer", oauth: true }] },
    ]);
    expect(found[0]?.tool?.parameters.properties).toEqual({});
  });
});

describe("schemas", () => {
  it("merges allOf, ends cycles, and leaves out what only the server writes", async () => {
    const Base = {
      required: ["id", "n"],
      properties: { id: { readOnly: true }, n: { type: "number", minimum: 0, exclusiveMinimum: true } },
    };
    const Node = {
      type: "object",
      allOf: [
        ref("Base"),
        { properties: { next: ref("Node"), code: { type: "string", pattern: "(a+)+$", required: true } } },
      ],
    };
    expect((await toolOf(withBody(ref("Node")), { schemas: { Base, Node } })).parameters).toEqual({
      type: "object",
      properties: {
        n: { type: "number", exclusiveMinimum: 0 },
        next: { type: "object" },
        code: { type: "string", description: "Pattern: (a+)+$" },
      },
      required: ["n"],
      additionalProperties: false,
    });
  });

  it("sends a value of any alternative as it is", async () => {
    const properties = {
      a: { anyOf: [text, { type: "null" }] },
      b: { oneOf: [text, { type: "integer" }] },
      c: { ...text, enum: [1], nullable: true },
    };
    expect(requestOf(await toolOf(withBody({ properties })), { a: null, b: 5, c: "1" }).body).toBe(
      '{"a":null,"b":5,"c":"1"}',
    );
  });

  it("keeps every group of alternatives in an allOf", async () => {
    const oneOf = (...names: string[]) => ({
      oneOf: names.map((name) => ({ properties: { [name]: text }, required: [name] })),
    });
    const tool = await toolOf(withBody({ allOf: [oneOf("card", "iban"), oneOf("street", "store"), oneOf("a", "b")] }));
    const body = { iban: "0012", store: "7", a: "x" };
    expect(requestOf(tool, { body }).body).toBe(JSON.stringify(body));
    for (const name of Object.keys(body)) {
      const lacking = Object.fromEntries(Object.entries(body).filter(([key]) => key !== name));
      expect(checkArguments(tool.parameters, { body: lacking }).faults).not.toEqual([]);
    }
  });

  it("offers no id that reading the document has rounded", async () => {
    const id = { type: "integer", enum: [2 ** 53, 1], default: 2 ** 53 };
    expect((await toolOf(withBody({ properties: { id } }))).parameters.properties).toEqual({ id: { type: "integer" } });
  });

  it("cuts references that multiply, or says that they are too large", async () => {
    const levels = (make: (next: object) => object) =>
      Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`S${n}`, make(n < 29 ? ref(`S${n + 1}`) : text)]));
    const wide = levels((next) => ({ properties: { a: next, b: next, c: next, d: next } }));
    expect(JSON.stringify(await toolOf(withBody(ref("S0")), { schemas: wide })).length).toBeLessThan(40_000);
    await expect(toolOf(withBody(ref("S0")), { schemas: levels((next) => ({ allOf: [next, next] })) })).rejects.toThrow(
      "too large",
    );
  });
});

describe("other versions", () => {
  const toolsIn = async (document: object, base?: string) =>
    (await readText(JSON.stringify(document), base)).candidates;
  const sent = (candidate: Candidate | undefined, given: Values) => requestOf(candidate?.tool as HttpTool, given);
  const list = (name: string, collectionFormat?: string) => ({
    name,
    in: "query",
    type: "array",
    items: text,
    collectionFormat,
  });

  it("reads Swagger 2.0", async () => {
    const [find, change, note, upload, xml] = await toolsIn({
      swagger: 2.0,
      host: "shop.example",
      basePath: "/v2/",
      schemes: ["http", "https"],
      securityDefinitions: { key: { type: "apiKey", in: "header", name: "X-Key" }, user: { type: "basic" } },
      security: [{ key: [] }],
      parameters: { id: { name: "id", in: "path", required: true, type: "integer" } },
      definitions: {
        Order: { required: ["n"], properties: { n: { type: "integer" }, gift: { ...text, "x-nullable": true } } },
      },
      paths: {
        "/orders/{id}": {
          parameters: [{ $ref: "#/parameters/id" }],
          get: { parameters: [list("a"), list("b", "multi"), list("c", "pipes")] },
          put: {
            security: [{ user: [] }],
            parameters: [{ name: "order", in: "body", schema: { $ref: "#/definitions/Order" } }],
          },
          post: {
            parameters: [
              { name: "note", in: "formData", required: true, ...text },
              { ...list("tags"), in: "formData" },
            ],
          },
          patch: { consumes: ["multipart/form-data"], parameters: [{ name: "f", in: "formData", type: "file" }] },
          delete: { consumes: ["application/xml"], parameters: [{ name: "b", in: "body", schema: text }] },
        },
      },
    });
    expect(find).toMatchObject({
      servers: ["https://shop.example/v2", "http://shop.example/v2"],
      credentials: [{ kind: "header", name: "X-Key" }],
    });
    const two = ["x", "y"];
    expect(sent(find, { id: "7", a: two, b: two, c: two }).url).toBe("/orders/7?a=x,y&b=x&b=y&c=x%7Cy");
    expect(change?.credentials).toEqual([{ kind: "basic" }]);
    expect(sent(change, { id: 7, n: "2", gift: null }).body).toBe('{"n":2,"gift":null}');
    expect(note?.tool?.parameters.required).toEqual(["id", "note"]);
    expect(sent(note, { id: 7, note: "a&b", tags: two }).body).toBe("note=a%26b&tags=x,y");
    expect([upload?.reason, xml?.reason]).toEqual([
      expect.stringContaining("multipart"),
      expect.stringContaining("xml"),
    ]);

    const hostless = { swagger: "2.0", basePath: "/api", paths: { "/a": { get: {} } } };
    expect((await toolsIn(hostless, `${site.url}/docs/swagger.json`))[0]?.servers).toEqual([`${site.url}/api`]);
  });

  it("reads OpenAPI 3.2", async () => {
    const media = { $ref: "#/components/mediaTypes/Search" };
    const whole = { name: "all", in: "querystring", content: { "application/x-www-form-urlencoded": media } };
    const [find, add, ...others] = await toolsIn({
      openapi: "3.2.0",
      components: {
        mediaTypes: { Search: { schema: { required: ["q"], properties: { q: text, n: { type: "integer" } } } } },
      },
      paths: {
        "/a": {
          get: { parameters: [whole] },
          post: { requestBody: { content: { "application/json": media } } },
          query: {},
          additionalOperations: { COPY: {} },
        },
      },
    });
    expect(sent(find, { q: "a b", n: 2 }).url).toBe("/a?q=a%20b&n=2");
    expect(sent(add, { q: "a", n: "2" }).body).toBe('{"q":"a","n":2}');
    expect(others.map(({ reason }) => reason)).toEqual(["QUERY", "COPY"].map((name) => expect.stringContaining(name)));
  });
});

describe("requests", () => {
  const [list, object] = [["a b", "c,d"], { x: 1, y: "&" }];
  it.each([
    ["query", {}, list, "/a?v=a%20b&v=c%2Cd"],
    ["query", { explode: false }, list, "/a?v=a%20b,c%2Cd"],
    ["query", { style: "pipeDelimited" }, ["a", "b"], "/a?v=a%7Cb"],
    ["query", { style: "spaceDelimited" }, ["a", "b"], "/a?v=a%20b"],
    ["query", {}, object, "/a?x=1&y=%26"],
    ["query", { explode: false }, object, "/a?v=x,1,y,%26"],
    ["query", { style: "deepObject" }, object, "/a?v%5Bx%5D=1&v%5By%5D=%26"],
    ["query", { content: { "application/json": {} } }, [1], "/a?v=%5B1%5D"],
    ["path", {}, list, "/a/a%20b,c%2Cd"],
    ["path", { explode: true }, object, "/a/x=1,y=%26"],
    ["path", { style: "label", explode: true }, ["a", "b"], "/a/.a.b"],
    ["path", { style: "matrix" }, ["a", "b"], "/a/;v=a,b"],
  ])("writes a %s parameter with %j", async (place, style, v, url) => {
    const tool = await toolOf(
      { parameters: [{ name: "v", in: place, ...style }] },
      { path: place === "path" ? "/a/{v}" : "/a" },
    );
    expect(requestOf(tool, { v })).toMatchObject({ url, body: undefined });
  });

  it("keeps apart values that share a name, and renames those that a template or a model could not use", async () => {
    const parameters = ["query id", "header id", "query page[size]"].map((where) => ({
      in: where.split(" ")[0],
      name: where.split(" ")[1],
      schema: text,
    }));
    const tool = await toolOf(
      { parameters, ...withBody({ properties: { id: text } }, "application/merge-patch+json") },
      { path: "/{id}/{order-no}/{empty}" },
    );
    const args = {
      id: "1",
      order_no: "2",
      path_empty: "3",
      query_id: "4",
      header_id: "5\r\nx: y",
      page_size: "6",
      body_id: "7",
    };
    expect(requestOf(tool, args)).toMatchObject({
      url: "/1/2/3?id=4&page%5Bsize%5D=6",
      headers: { id: "5 x: y", "content-type": "application/merge-patch+json" },
      body: '{"id":"7"}',
    });
  });

  it("sends a form, a list as the whole body, and a body with DELETE", async () => {
    const form = await toolOf(
      withBody({ properties: { q: text, n: { type: "array" } } }, "application/x-www-form-urlencoded"),
    );
    expect(requestOf(form, { q: "a&b", n: [1, 2] }).body).toBe("q=a%26b&n=1&n=2");
    expect(requestOf(await toolOf(withBody({ type: "array" }), { method: "delete" }), { body: [1] }).body).toBe("[1]");
  });

  it("does not let an object's keys stand in for a bound value or a key", async () => {
    const tool = await toolOf({ parameters: ["filter", "customer"].map((name) => ({ name, in: "query" })) });
    const args = { filter: { customer: "bob", "Customer[]": "bob", key: "x", state: "open" }, customer: "ana" };
    const { url } = requestOf({ ...tool, bind: { customer: "{{user.id}}" } }, args, [
      { kind: "query", name: "key", value: "k&1" },
    ]);
    expect(url).toBe("/a?key=k%261&state=open&customer=ana");
  });

  it("takes a key that is listed as a parameter for a credential, and does not ask the model for it", async () => {
    const needed = (place: string, name: string) => ({ name, in: place, required: true, schema: text });
    const parameters = [
      ...["Authorization", "X-API-Key", "Tenant"].map((name) => needed("header", name)),
      ...["pass", "licence", "q"].map((name) => needed("query", name)),
      { name: "api_key", in: "query" },
    ];
    const securitySchemes = { unused: { type: "apiKey", in: "query", name: "pass" } };
    const [{ tool, credentials = [] } = {}] = await read(
      { "/a": { get: { parameters } } },
      { components: { securitySchemes } },
    );
    expect(credentials).toEqual([
      { kind: "bearer" },
      { kind: "header", name: "X-API-Key" },
      { kind: "query", name: "pass" },
    ]);

    const byHand = [
      { kind: "header", name: "tenant" },
      { kind: "query", name: "licence" },
    ] as const;
    const given = [...credentials, ...byHand].map((slot, index) => ({ ...slot, value: `k${index}` }));
    expect(requestOf(httpToolSchema.parse(tool), { q: "a" }, given)).toMatchObject({
      url: "/a?pass=k2&licence=k4&q=a",
      headers: { authorization: "Bearer k0", "x-api-key": "k1", tenant: "k3" },
    });
  });

  it("sends each kind of credential", async () => {
    const tool = await toolOf({});
    const cookies: Credential[] = ["a", "b"].map((name) => ({ kind: "cookie", name, value: `${name}1` }));
    expect(requestOf(tool, {}, [{ kind: "basic", user: "ana", value: "pw" }, ...cookies]).headers).toMatchObject({
      authorization: "Basic YW5hOnB3",
      cookie: "a=a1; b=b1",
    });
    expect(requestOf(tool, {}, [{ kind: "bearer", value: "Bearer t1" }]).headers.authorization).toBe("Bearer t1");
  });
});

it("keeps the zeros of a code that YAML leaves unquoted", async () => {
  const zip = "{ name: zip, in: query, type: string, enum: [08015, 01000, 28001], default: 08015 }";
  const { candidates } = await readText(`swagger: "2.0"\npaths: { /a: { get: { parameters: [${zip}] } } }`);
  expect(candidates[0]?.tool?.parameters.properties).toEqual({
    zip: { type: "string", enum: ["08015", "01000", "28001"], default: "08015" },
  });
});
