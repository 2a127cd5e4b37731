import { afterAll, expect, it } from "vitest";
import { startToolServer } from "@/e2e/support/tool-server";
import { settings } from "@/lib/platform/settings";
import { checkDocument } from "./check-document";
import { documentSchema, judgeRequest, KEY } from "./judge-request";

const mock = await startToolServer();
settings().allowHosts = [new URL(mock.url).host];
afterAll(() => mock.close());

it("gives every operation a verdict", async () => {
  expect(await checkDocument("e2e/support/shop-api.yaml", mock)).toEqual([
    { source: "GET /pedidos/{número}", outcome: "correct", note: "consultar_envio" },
    { source: "PATCH /pedidos/{número}", outcome: "correct", note: "cambiar_direccion" },
    { source: "POST /fotos", outcome: "not imported", note: expect.stringContaining("image/png") },
  ]);
});

const document = documentSchema.parse({
  security: [{ key: [] }],
  components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "key" } } },
  paths: {
    "/a/{id}": {
      put: {
        parameters: [{ name: "id", in: "path", schema: { type: "integer" } }],
        requestBody: { content: { "application/json": { schema: { properties: { n: { type: "number" } } } } } },
      },
    },
  },
});
const right = {
  method: "PUT",
  path: "/a/1",
  query: {},
  headers: { key: KEY, "content-type": "application/json" },
  body: { n: 2 },
  text: '{"n":2}',
};

it.each([
  [{ method: "POST" }, "the method is POST"],
  [{ path: "/b/1" }, "the path is /b/1"],
  [{ path: "/a/3" }, "the values that arrived are not those given"],
  [{ query: { n: "2" } }, "query n is not documented"],
  [{ body: { n: "2" } }, "the body: data/n must be number"],
  [{ headers: { "content-type": "application/json" } }, "it has no credential"],
])("finds the fault in %j", (change, fault) => {
  expect(judgeRequest(document, "PUT /a/{id}", { id: 1, n: 2 }, { ...right, ...change })).toEqual([fault]);
});
