import { isByLabel } from "./credential-labels";

const MASK = "[secret]";
/** Shorter stretches of base64 turn up in ordinary text. */
const MIN_BASE64 = 6;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;" };

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const hex = (code: number, width: number) => code.toString(16).padStart(width, "0");

/** Encoders disagree on which characters they escape, so each character is matched in any of its spellings. */
function anySpelling(character: string): string {
  if (/[a-z0-9]/i.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const percent = [...Buffer.from(character)].map((byte) => `%${hex(byte, 2)}`).join("");
  const spellings = [
    percent.replaceAll("%", "%25"),
    percent,
    character.replace(/[\s\S]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`),
    character === "/" ? "\\/" : JSON.stringify(character).slice(1, -1),
    `&#${code};`,
    `&#x${hex(code, 1)};`,
    ENTITIES[character] ?? character,
    character === " " ? "+" : character,
    character,
  ];
  return `(?:${[...new Set(spellings)].map(literal).join("|")})`;
}

/** Inside a longer text (`user:password`) a value has three encodings, by where it starts. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString("base64")
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString("base64"), ...inside]
    .flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")])
    .filter((form) => form.length >= MIN_BASE64);
}

const spelled = (form: string) => [...form].map(anySpelling).join("");

/** A secret so long or mixed that no text holds it by chance, even inside a longer word. */
const isDistinctive = (value: string) => value.length >= 16 || (value.length >= 8 && !/^(\p{L}+|\d+)$/u.test(value));

/** A secret that ordinary data often holds, such as «admin», «test» or «1234». */
const isCommon = (value: string) => /^(.{1,4}|\d{5}|\p{L}{5,7})$/u.test(value);

const WORD_START = String.raw`(?:(?<![\p{L}\p{N}])|(?<=%[\da-fA-F]{2}|\\[nrt]|\\u[\da-fA-F]{4}))`;
const WORD_END = String.raw`(?![\p{L}\p{M}\p{N}])`;

/** `label` is the name of the JSON field that holds the text. */
export type Scrub = (text: string, where?: { label?: string; isFailure?: boolean }) => string;

function patternOf(forms: string[], [start, end]: [string, string], flags: string): RegExp | undefined {
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  return forms.length > 0 ? new RegExp(`${start}(?:${longestFirst.map(spelled).join("|")})${end}`, flags) : undefined;
}

/**
 * Masks the values in a text, also where they come back URL-encoded, escaped for JSON or HTML, or in base64. A short one
 * is masked only as a whole word. A common one is masked only in a failure or where it is called a credential, for masking
 * it elsewhere would both spoil the data and give it away. `sentAs` are the names under which a request carried them.
 */
export function createScrubber(given: string[], sentAs: string[] = []): Scrub {
  // Headers lose the space around a value.
  const values = given.map((value) => value.trim()).filter(Boolean);
  const short = values.filter((value) => !isDistinctive(value));
  const anywhere = patternOf([...values.filter(isDistinctive), ...values.flatMap(base64Forms)], ["", ""], "gi");
  const words = patternOf(
    short.filter((value) => !isCommon(value)),
    [WORD_START, WORD_END],
    "giu",
  );
  const common = patternOf(short.filter(isCommon), [WORD_START, WORD_END], "gu");

  return (text, { label = "", isFailure = false } = {}) => {
    let masked = text;
    for (const pattern of [anywhere, words]) if (pattern) masked = masked.replace(pattern, MASK);
    if (!common) return masked;
    return masked.replace(common, (word: string, at: number, all: string) =>
      isFailure || isByLabel({ text: all, start: at, end: at + word.length, label }, sentAs) ? MASK : word,
    );
  };
}

export const asFailure =
  (scrub: Scrub): Scrub =>
  (text) =>
    scrub(text, { isFailure: true });
