import { mapMessages, type Translation, type Values, type Worded, wordCatalogue, type wordMessage } from "./catalogue";
import { defaultLanguage, type Language, type Localized, languages, packs } from "./languages";

type Source = (typeof packs)[typeof defaultLanguage]["texts"];

/** The server's catalogue in one language. */
export type Texts = Worded<Source>;

export const localize = <Text>(write: (language: Language) => Text) =>
  Object.fromEntries(languages.map((language) => [language, write(language)])) as Localized<Text>;

/** Text that has no translation, such as a provider's own words. */
export const asWritten = (text: string): Localized => localize(() => text);

/** A text that was stored before some language was added does not have it. */
export type StoredText = Partial<Localized> & Pick<Localized, typeof defaultLanguage>;

export const readStored = (text: StoredText, language: Language): string => text[language] ?? text[defaultLanguage];

const worded = localize((language) =>
  wordCatalogue<Source>(packs[language].texts satisfies Translation<Source>, language),
);

/** For when the reader is known: `textsIn(language).emails.invitation.subject({ workspace })`. */
export const textsIn = (language: Language): Texts => worded[language];

type Value = string | number | StoredText;

function inEveryLanguage(path: string[]) {
  const messages = localize((language) =>
    path.reduce<unknown>((node, key) => (node as Record<string, unknown>)[key], worded[language]),
  ) as Localized<ReturnType<typeof wordMessage>>;
  if (typeof messages[defaultLanguage] === "string") return messages;
  return (values: Record<string, Value>) =>
    localize((language) => {
      const message = messages[language];
      const own: Values = {};
      for (const [name, value] of Object.entries(values)) {
        own[name] = typeof value === "object" ? readStored(value, language) : value;
      }
      return typeof message === "string" ? message : message(own);
    });
}

/** For when the reader is not known yet: each message gives a `Localized`, and a placeholder may take one. */
export const texts = mapMessages(packs[defaultLanguage].texts, (_, path) => inEveryLanguage(path)) as Worded<
  Source,
  Localized,
  Value
>;
