import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { defaultLanguage, languages } from "./languages";

const root = path.join(import.meta.dirname, "../..");

// English is left out: it is the default, and the locale in which code formats for itself.
const code = `(?:${languages.filter((language) => language !== defaultLanguage).join("|")})`;
/** A code as a string, a key, a property or a folder to import from. */
const naming = new RegExp(`"${code}"|[{,]\\s*${code}\\s*[:,}]|\\w\\.${code}\\b(?!-)|language/${code}\\b`);

const withoutComments = (source: string) => source.replace(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, "");

function sourceFiles(): string[] {
  return ["app", "components", "db", "lib", "widget", "scripts/build", "scripts/cli"]
    .flatMap((folder) => readdirSync(path.join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /\.tsx?$/.test(file) && !file.endsWith(".test.ts"))
    .filter((file) => !languages.some((language) => file.startsWith(`lib/language/${language}/`)));
}

test.each([
  'language === "es"',
  '{ en: "Yes", es: "Sí" }',
  "const { en, es } = text",
  "message.es",
  'from "@/lib/language/es/words"',
])("%s names a language", (source) => {
  expect(source).toMatch(naming);
});

test("only the list names languages, so that adding one touches no other file", () => {
  const files = sourceFiles().filter((file) =>
    naming.test(withoutComments(readFileSync(path.join(root, file), "utf8"))),
  );
  expect(files.sort()).toEqual([
    // The language of an agent that sets none.
    "lib/definition/schema/definition.ts",
    "lib/language/languages.ts",
  ]);
});
