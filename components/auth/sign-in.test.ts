import { expect, it } from "vitest";
import { localTarget } from "./sign-in";

const origin = "https://cauce.test";

it("follows a path on this site", () => {
  expect(localTarget("/agents/a?tab=1", origin)).toBe(`${origin}/agents/a?tab=1`);
  expect(localTarget("/.//other.test", origin)).toBe(`${origin}//other.test`);
});

it.each([
  null,
  "//other.test",
  "/\\other.test",
  "/\t/other.test",
  "https://cauce.test.other.test",
  "javascript:1",
  "http://",
  `blob:${origin}/x`,
])("goes home instead of %j", (next) => expect(localTarget(next, origin)).toBe(`${origin}/`));
