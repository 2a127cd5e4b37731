import mammoth from "mammoth";
import type { Reading } from "./block";
import { checkUnpackedSize } from "./check-unpacked-size";
import { readHtml } from "./read-html";

export async function readDocx(buffer: Buffer): Promise<Reading> {
  checkUnpackedSize(buffer);
  const { value } = await mammoth.convertToHtml(
    { buffer },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh"],
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );
  return readHtml(value);
}
