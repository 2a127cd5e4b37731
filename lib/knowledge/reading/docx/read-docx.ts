import { zipSync } from "fflate";
import mammoth from "mammoth";
import { checkUnpackedSize, xmlFilesIn } from "@/lib/knowledge/reading/archive";
import type { Reading } from "@/lib/knowledge/reading/block";
import { readHtml } from "@/lib/knowledge/reading/html/read-html";
import { numberingIn } from "./numbering";
import { spellOut } from "./spell-out";
import { stylesIn } from "./styles";

const HOLDS_TEXT = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;

/** Numbered items have their numbers in their text by now, so they are lines of a list with no bullets. */
const styleMap = [
  "p[style-name='Title'] => h1:fresh",
  ...[1, 2, 3, 4, 5, 6].map((level) => `p[style-name='Heading ${level}'] => h${level}:fresh`),
  ...[1, 2, 3, 4, 5].map((level) => `p:ordered-list(${level}) => ul > dd:fresh`),
];

export async function readDocx(bytes: Buffer): Promise<Reading> {
  checkUnpackedSize(bytes);
  const files = xmlFilesIn(bytes);
  const styles = stylesIn(files["word/styles.xml"]);
  const numberOf = numberingIn(files["word/numbering.xml"], styles);
  const spelled = Object.entries(files).map(([name, xml]) => [
    name,
    Buffer.from(HOLDS_TEXT.test(name) ? spellOut(xml, styles, numberOf) : xml),
  ]);
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zipSync(Object.fromEntries(spelled), { level: 0 })) },
    { styleMap, convertImage: mammoth.images.imgElement(async () => ({ src: "" })) },
  );
  // Unlike a page's, a document's links are few and are what a customer needs: «pay on our portal».
  return readHtml(value, { keepsLinks: true, keepsTabs: true });
}
