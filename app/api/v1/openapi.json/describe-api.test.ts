import { compileErrors, validate } from "@readme/openapi-parser";
import { expect, it } from "vitest";
import { routeFiles } from "@/e2e/support/app";
import { readOpenApi } from "@/lib/tools/openapi/read-openapi";
import { GET } from "./route";

const answer = await GET(new Request("http://127.0.0.1/api/v1/openapi.json"), { params: Promise.resolve({}) });
const text = await answer.text();

it("is valid OpenAPI 3.1", async () => {
  const result = await validate(JSON.parse(text), { resolve: { external: false } });
  expect(result.valid || compileErrors(result)).toBe(true);
});

it("says what each route answers", () => {
  const { paths, components } = JSON.parse(text);
  const success = (path: string, method: string) => Object.entries(paths[path][method].responses)[0];
  const json = (name: string) => ({
    content: { "application/json": { schema: { $ref: `#/components/schemas/${name}` } } },
  });
  expect(success("/conversations/{id}/notes", "post")).toMatchObject(["201", json("postConversationsByIdNotesAnswer")]);
  expect(components.schemas.getConversationsByIdAnswer.required).toEqual(
    expect.arrayContaining(["id", "status", "messages", "notes"]),
  );
  expect(success("/agents/{agentId}/copilot", "post")).toMatchObject(["200", { content: { "text/event-stream": {} } }]);
  expect(success("/workspace", "patch")).toEqual(["204", { description: "Success" }]);
});

/** They hand the request to `/instructions/{itemId}`, which describes them. */
const passedOn = ["PATCH", "DELETE"].map((method) => `${method} /api/v1/agents/{agentId}/instructions/order`);

it("has every method of every route, and nothing else", async () => {
  const files = routeFiles.filter(({ path }) => /^\/api\/(?!demo\/|\[\.\.\.unknown)/.test(path));
  const served = await Promise.all(
    files.map(async ({ path, load }) => {
      const methods = Object.keys(await load()).filter((name) => /^(GET|POST|PUT|PATCH|DELETE)$/.test(name));
      return methods.map((method) => `${method} ${path.replace(/\[\.*(\w+)\]/g, "{$1}")}`);
    }),
  );
  const { candidates } = await readOpenApi(Buffer.from(text), "en");
  const described = candidates.map(({ source, servers: [server = ""] }) =>
    source.replace(" ", ` ${new URL(server).pathname}`),
  );
  expect([...described, ...passedOn].sort()).toEqual(served.flat().sort());
});
