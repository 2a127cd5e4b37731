const MAX_LENGTH = 120;

/** Control characters, and those that reverse the text to disguise an extension. */
const invisible = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** The sender's name for a file, without folders, and ending in the extension that its bytes deserve. */
export function fileName(given: string, extension: string): string {
  const name = given.toWellFormed().replace(invisible, "").split(/[/\\]/).at(-1)?.trim() ?? "";
  const ending = name.match(new RegExp(`\\.${extension === "jpg" ? "jpe?g" : extension}$`, "i"))?.[0];
  const stem = [...name.slice(0, name.length - (ending?.length ?? 0))].slice(0, MAX_LENGTH).join("");
  return `${stem || "file"}${ending ?? `.${extension}`}`;
}
