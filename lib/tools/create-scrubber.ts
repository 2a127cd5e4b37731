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

export type Scrub = (text: string) => string;

/** Masks the values in a text, also where they come back URL-encoded, escaped for JSON or HTML, or in base64. */
export function createScrubber(values: string[]): Scrub {
  // Headers lose the space around a value.
  const forms = new Set(values.flatMap((value) => [value.trim(), ...base64Forms(value.trim())]).filter(Boolean));
  if (forms.size === 0) return (text) => text;
  const longestFirst = [...forms].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map((form) => [...form].map(anySpelling).join("")).join("|"), "gi");
  return (text) => text.replace(pattern, MASK);
}
