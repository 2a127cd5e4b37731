import { decodeText } from "@/lib/platform/decode-text";
import type { Reading } from "./block";
import type { Format } from "./format-of";
import { savedFrom } from "./page/saved-page";
import { readCsv } from "./read-csv";
import { readText } from "./read-text";
import { refusals, Unreadable } from "./refusals";

/** `url` is where it was fetched from, and `charset` the one that the server declared. */
export type FileToRead = { bytes: Buffer; format: Format; url?: string; charset?: string };

async function readMarkup(html: string, url = savedFrom(html)): Promise<Reading> {
  if (!url) return (await import("./html/read-html")).readHtml(html);
  const { reading, needsJavaScript } = (await import("./page/read-page")).readPage(html, url);
  if (needsJavaScript) throw new Unreadable(refusals.needsJavaScript);
  return reading;
}

// The large parsers are loaded only for their own format.
async function read({ bytes, format, url, charset }: FileToRead): Promise<Reading> {
  function text() {
    const decoded = decodeText(bytes, { charset, isPage: format === "html" });
    if (decoded === undefined) throw new Unreadable(refusals.notText);
    return decoded;
  }
  switch (format) {
    case "typed":
      return readText(bytes.toString());
    case "text":
      return readText(text());
    case "csv":
      return { blocks: readCsv(text()) };
    case "html":
      return readMarkup(text(), url);
    case "pdf":
      return (await import("./pdf/read-pdf")).readPdf(bytes);
    case "docx":
      return (await import("./docx/read-docx")).readDocx(bytes);
    case "xlsx":
      return (await import("./xlsx/read-xlsx")).readXlsx(bytes);
  }
}

/** Throws only `Unreadable`. */
export function readFile(file: FileToRead): Promise<Reading> {
  return read(file).catch((error) => {
    throw error instanceof Unreadable ? error : new Unreadable(refusals.damaged(file.format.toUpperCase()));
  });
}
