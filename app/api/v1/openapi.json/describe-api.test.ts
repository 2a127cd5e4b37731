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

it("has every method of every route, and nothing else", async () => {
  const files = routeFiles.filter(({ path }) => path.startsWith("/api/v1/"));
  const served = await Promise.all(
    files.map(async ({ path, load }) => {
      const methods = Object.keys(await load()).filter((name) => /^(GET|POST|PUT|PATCH|DELETE)$/.test(name));
      return methods.map((method) => `${method} ${path.slice("/api/v1".length).replace(/\[\.*(\w+)\]/g, "{$1}")}`);
    }),
  );
  const { candidates } = await readOpenApi(Buffer.from(text), "en");
  expect(candidates.map(({ source }) => source).sort()).toEqual(served.flat().sort());
});
