import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { marked, type Token } from "marked";
import { expect, it } from "vitest";

const pages = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => path.join("docs", file));

/** Quoted text that is one path from the project's root. Patterns and placeholders do not match. */
const SOURCE_PATH = /^(?:app|components|db|docs|e2e|lib|scripts|widget|\.ci)\/[\w./()[\]-]*$/;

function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

/** A heading's anchor, as GitHub makes it. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function resolves(href: string, page: string): boolean {
  if (URL.canParse(href)) return true;
  const [target, anchor] = href.split("#");
  const file = target ? path.join(path.dirname(page), target) : page;
  if (!existsSync(file)) return false;
  if (!anchor) return true;
  return tokensOf(readFileSync(file, "utf8")).some(
    (token) => token.type === "heading" && anchorOf(token.text) === anchor,
  );
}

const brokenIn = (markdown: string, page: string): string[] =>
  tokensOf(markdown).flatMap((token) => {
    if (token.type === "link" || token.type === "image") return resolves(token.href, page) ? [] : [token.href];
    return token.type === "codespan" && SOURCE_PATH.test(token.text) && !existsSync(token.text) ? [token.text] : [];
  });

it.each(["README.md", "CHANGELOG.md", ...pages])("%s has no broken link, anchor or source path", (page) => {
  expect(brokenIn(readFileSync(page, "utf8"), page)).toEqual([]);
});

it("finds each kind of broken reference, in tables too", () => {
  const markdown = "[a](gone.md) [b](#gone) [c](#cauce) ![d](gone.png)\n\n| `lib/gone.ts` | `lib/` |\n| - | - |";
  expect(brokenIn(markdown, "README.md")).toEqual(["gone.md", "#gone", "gone.png", "lib/gone.ts"]);
});
