import { readdirSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { type Catalogue, mapMessages, wordCatalogue } from "./catalogue";
import { defaultLanguage, languages, pickLanguage } from "./languages";
import { readStored, texts, textsIn } from "./texts";

type Parts = ReturnType<IntlMessageFormat["getAst"]>;

const placeholdersOf = (parts: Parts): string[] =>
  parts.flatMap((part) => [
    ...(part.type !== 0 && "value" in part ? [part.value] : []),
    ...("options" in part ? Object.values(part.options).flatMap(({ value }) => placeholdersOf(value)) : []),
  ]);

/** Each message's key with the names of its placeholders. It throws on a message that is not valid ICU. */
async function outline(language: string, name: string) {
  const catalogue: Catalogue = await import(`./${language}/${name}/index.ts`);
  const found: Record<string, string[] | "empty"> = {};
  mapMessages(catalogue, (message, path) => {
    const parts = new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst();
    found[path.join(".")] = message ? [...new Set(placeholdersOf(parts))].sort() : "empty";
  });
  return found;
}

const translated = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== defaultLanguage)
  .map(({ name }) => name);

describe.each(translated)("the catalogues in %s", (language) => {
  test.each(["texts", "dashboard"])("%s has the keys and placeholders of the English one", async (name) => {
    expect(await outline(language, name)).toEqual(await outline(defaultLanguage, name));
  });
});

test("a message is its text, or a function of its placeholders", () => {
  const source = {
    plain: "It's <b> and '{{name}}'",
    files: "{count, plural, one {1 file} other {{count, number} files}} in {where}",
    list: ["a", "b"],
  } as const;
  const t = wordCatalogue<typeof source>(source, "en");
  expect(t.plain).toBe("It's <b> and {{name}}");
  expect(t.list).toEqual(["a", "b"]);
  expect(t.files({ count: 1200, where: "{it's}" })).toBe("1,200 files in {it's}");
  // @ts-expect-error A placeholder that is left out does not compile.
  expect(() => t.files({ count: 1 })).toThrow("where");
});

test("a placeholder takes a text in every language", () => {
  const message = texts.platform.notFound({ thing: texts.agents.theAgent });
  expect(message).toMatchObject({ en: "The agent was not found.", es: "No se encontró el agente." });
  expect(Object.keys(message)).toEqual(languages);
});

test.each(languages)("a text stored before %s was added is read in English", (language) => {
  expect(readStored({ en: "Gone." }, language)).toBe("Gone.");
  const { unreadable } = textsIn(language).knowledge;
  expect(texts.knowledge.unreadable({ title: "A", error: { en: "Gone." } })[language]).toBe(
    unreadable({ title: "A", error: "Gone." }),
  );
});

test.each([
  ["es-MX,es;q=0.9,en;q=0.8", "es"],
  ["fr-FR, ES;q=0.5", "es"],
  ["est, en-GB, es", "en"],
  ["constructor", "en"],
  ["", "en"],
])("Accept-Language: %s is answered in %s", (header, language) => {
  expect(pickLanguage(header)).toBe(language);
});
