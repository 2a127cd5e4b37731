import { setTimeout } from "node:timers/promises";
import { utils, type WorkSheet, write } from "@e965/xlsx";
import { strToU8, zipSync } from "fflate";
import type { DocumentDetail } from "@/lib/knowledge/views";
import { type Api, ok } from "./api";

const latinFont = (name: string) => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
const CHINESE_FONT = `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<<
  /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>
  /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>`;

/**
 * Each page is its drawing commands, with the fonts `F`, `B` (bold) and `C` (Chinese). `trailer` adds entries such as
 * `/Encrypt`, and `annotations` go on every page.
 */
export function pdfFile(pages: string[], trailer = "", annotations = ""): Buffer {
  const font = `<< /Font << /F ${latinFont("Helvetica")} /B ${latinFont("Helvetica-Bold")} /C ${CHINESE_FONT} >> >>`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${3 + index * 2} 0 R`).join(" ")}] >>`,
    ...pages.flatMap((page, index) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources ${font} /Annots [${annotations}] /Contents ${4 + index * 2} 0 R >>`,
      `<< /Length ${page.length} >>\nstream\n${page}\nendstream`,
    ]),
  ];
  let body = "%PDF-1.4\n";
  let offsets = "0000000000 65535 f \n";
  for (const [index, object] of objects.entries()) {
    offsets += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  const end = `trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(`${body}xref\n0 ${size}\n${offsets}${end}`, "latin1");
}

export const pdfText = (text: string, x: number, y: number, size = 11, font = "F") =>
  `BT /${font} ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`;
export const pdfLine = (...[x1, y1, x2, y2]: number[]) => `${x1} ${y1} m ${x2} ${y2} l S\n`;
export const PDF_IMAGE = "q 600 0 0 780 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID abcd EI Q\n";

/** `parts` are the contents of others, such as `styles` and `numbering`. */
export function docxFile(body: string, parts: Record<string, string> = {}): Buffer {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const files = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts }).map(([name, xml]) => [
    `word/${name}.xml`,
    strToU8(`<w:${name} xmlns:w="${namespace}">${xml}</w:${name}>`),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

export const docxParagraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

export const sheetOf = (rows: unknown[][], extras: WorkSheet = {}): WorkSheet => ({
  ...utils.aoa_to_sheet(rows),
  ...extras,
});

export function xlsxFile(sheets: Record<string, WorkSheet>, hidden: string[] = []): Buffer {
  const SheetNames = Object.keys(sheets);
  const Workbook = {
    Sheets: SheetNames.map((name) => ({ Hidden: hidden.includes(name) ? (1 as const) : (0 as const) })),
  };
  return write({ SheetNames, Sheets: sheets, Workbook }, { type: "buffer", bookType: "xlsx", compression: true });
}

export function uploadOf(name: string, content: Buffer | string): FormData {
  const form = new FormData();
  form.set("file", new File([new Uint8Array(Buffer.from(content))], name));
  return form;
}

/** The document once it is ready or has failed. */
export async function settled(api: Api, agentId: string, documentId: string): Promise<DocumentDetail> {
  for (;;) {
    const document = await ok(api.get<DocumentDetail>(`/agents/${agentId}/documents/${documentId}`));
    if (document.status !== "processing") return document;
    await setTimeout(50);
  }
}

export async function addDocument(api: Api, agentId: string, input: unknown): Promise<DocumentDetail> {
  const added = await ok(api.post<DocumentDetail>(`/agents/${agentId}/documents`, input));
  return added.status === "processing" ? settled(api, agentId, added.id) : added;
}
