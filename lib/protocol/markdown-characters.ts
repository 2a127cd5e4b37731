/**
 * Marks that are part of the text: a lone `~` ("3~5 days", "~$8"), and stars between two words or figures ("2*15").
 * The first alternatives step over bold, which may end inside a word, and over an escaped character.
 */
const MEANT_AS_TEXT =
  /(?<![\w*])\*\*([^\s*].*?)\*\*|\\.|((?<!~)~(?!~)|(?<=[\p{L}\d)%\p{Sc}])\*+(?=[\p{L}\d(\p{Sc}]))/gu;

// While the text is parsed, a private-use character stands in for each of them.
const PRIVATE = 0xf700;
const hide = (marks: string) => marks.replace(/./g, (mark) => String.fromCharCode(mark.charCodeAt(0) + PRIVATE));

export function hideMarks(text: string, literal: number[] = []): string {
  const characters = text.split("");
  for (const offset of literal) characters[offset] = hide(text.charAt(offset));
  return characters
    .join("")
    .replace(MEANT_AS_TEXT, (all, bold, marks) => (bold ? `**${hideMarks(bold)}**` : marks ? hide(marks) : all));
}

export const showMarks = (text: string) =>
  text.replace(/[\uf721-\uf77e]/g, (hidden) => String.fromCharCode(hidden.charCodeAt(0) - PRIVATE));

/** Each character, then its name. The browser's own list is out of reach under Trusted Types. */
const ENTITIES = `&amp <lt >gt "quot 'apos \u00a0nbsp €euro £pound ¥yen ¢cent ©copy ®reg ™trade °deg ×times –ndash —mdash …hellip «laquo »raquo ¡iexcl ¿iquest ·middot •bull →rarr ’rsquo “ldquo ”rdquo \u0301acute \u0303tilde \u0308uml`;

const named = (name: string) => ENTITIES.split(" ").find((entry) => entry.slice(1) === name)?.[0];

export const decode = (text: string) =>
  text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w(?=acute|tilde|uml))?(\w+));/gi, (all, code, letter = "", name) => {
    const character = code ? String.fromCodePoint(Number(`0${code}`)) : named(name);
    return character ? (letter + character).normalize() : all;
  });
