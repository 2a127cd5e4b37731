import { decodeText } from "@/lib/platform/decode-text";
import type { Reading } from "./block";
import type { Format } from "./format-of";
import { readCsv } from "./read-csv";
import { readText } from "./read-text";
import { refusals, Unreadable } from "./refusals";

/** `charset` is the one that a web server declared. */
export type FileToRead = { bytes: Buffer; format: Format; charset?: string };

// The large parsers are loaded only for their own format.
async function read({ bytes, format, charset }: FileToRead): Promise<Reading> {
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
      return (await import("./html/read-html")).readHtml(text());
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
