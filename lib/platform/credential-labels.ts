/** Words that introduce a credential, or a copy of the request. */
const LABEL = new RegExp(
  "^((api|access|auth)?(key|token)|secret[oa]?|pass(word|wd|phrase)?|pwd|pin|auth|authori[sz]ation|bearer|basic|" +
    "credentials?|credencial(es)?|cookie|signature|clave|llave|contraseña|senha|header|cabecera|echo(ed)?|received)s?$",
);
const REACH = 40;
const CLAUSE_END = /[,;&|\n]|\.\s|<\/[^<>]*>/;

const wordsOf = (text: string) =>
  text
    .replace(/%[\da-f]{2}/gi, " ")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

type Found = { text: string; start: number; end: number; label: string };

/** Whether what surrounds a word calls it a credential: its field's name, its clause, or the name it was sent under. */
export function isByLabel({ text, start, end, label }: Found, sentAs: string[]): boolean {
  const before =
    text
      .slice(Math.max(0, start - REACH), start)
      .split(CLAUSE_END)
      .at(-1) ?? "";
  const after = text.slice(end, end + REACH).split(CLAUSE_END)[0] ?? "";
  // The password of a URL.
  if (before.endsWith(":") && after.startsWith("@") && before.includes("//")) return true;
  const leading = wordsOf(`${label} ${before}`);
  const isUnder = (name: string) => ` ${leading.join(" ")}`.endsWith(` ${wordsOf(name).join(" ")}`);
  return sentAs.some(isUnder) || [...leading, ...wordsOf(after)].some((word) => LABEL.test(word));
}
