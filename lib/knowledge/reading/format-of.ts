import path from "node:path";
import { AppError } from "@/lib/platform/errors";
import { refusals } from "./refusals";

export const formats = ["typed", "text", "html", "csv", "pdf", "docx", "xlsx"] as const;
export type Format = (typeof formats)[number];

const byName = new Map<string, Format>([
  ...[".md", ".markdown", ".txt", ".text", "text/plain", "text/markdown"].map((name) => [name, "text"] as const),
  ...[".html", ".htm", ".xhtml", "text/html", "application/xhtml+xml"].map((name) => [name, "html"] as const),
  ...[".csv", ".tsv", "text/csv", "text/tab-separated-values"].map((name) => [name, "csv"] as const),
  [".pdf", "pdf"],
  ["application/pdf", "pdf"],
  [".docx", "docx"],
  [".xlsx", "xlsx"],
]);

const OLD_OFFICE = "\xd0\xcf\x11\xe0";

const refuse = (reason: "empty" | "encrypted" | "legacy" | "unsupported") =>
  new AppError("invalid_request", refusals[reason]);

/** The content decides where it can, because files get renamed. Otherwise the name does, then the media type. */
export function formatOf(bytes: Buffer, fileName: string, contentType: string): Format {
  if (bytes.length === 0) throw refuse("empty");
  const start = bytes.toString("latin1", 0, 64);
  if (start.startsWith("%PDF-")) return "pdf";
  // A password turns a .docx or an .xlsx into the old kind of container.
  if (start.startsWith(OLD_OFFICE))
    throw refuse(bytes.includes("EncryptedPackage", 0, "utf16le") ? "encrypted" : "legacy");
  if (start.startsWith("PK\x03\x04")) {
    if (bytes.includes("word/document")) return "docx";
    if (bytes.includes("xl/workbook")) return "xlsx";
  }

  const extension = path.extname(fileName).toLowerCase();
  if (extension === ".doc" || extension === ".xls") throw refuse("legacy");
  const mediaType = contentType.split(";")[0]?.trim().toLowerCase() ?? "";
  const format = byName.get(extension) ?? byName.get(mediaType);
  if (!format) throw refuse("unsupported");
  return format;
}
