import mammoth from "mammoth";
import { checkUnpackedSize } from "./archive";
import type { Reading } from "./block";
import { readHtml } from "./read-html";

/** As the converter writes them. */
const LINK = /<a href="(https?:[^"]*)"[^>]*>.*?<\/a>/g;

export async function readDocx(buffer: Buffer): Promise<Reading> {
  checkUnpackedSize(buffer);
  const { value } = await mammoth.convertToHtml(
    { buffer },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh"],
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );
  // Unlike a page's, a document's links are few and are what a customer needs: «pay on our portal».
  return readHtml(value.replace(LINK, (link, url: string) => (link.includes(`>${url}`) ? link : `${link} (${url})`)));
}
