import { createRequire } from "node:module";
import path from "node:path";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { Reading } from "@/lib/knowledge/reading/block";
import { pagesLeftOut, refusals, Unreadable } from "@/lib/knowledge/reading/refusals";
import { withAnnotations } from "./annotations";
import { layOut } from "./layout";
import { splitMargins } from "./margins";
import { applyRules, rulesIn } from "./rules";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A scanning app stamps about this much text on each page. */
const STAMP_LETTERS = 30;
/** Chinese, Japanese and Korean fonts name their characters through these tables. */
const CHARACTER_MAPS = `${path.dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"))}/cmaps/`;

// pdf.js needs it to list what a page draws, and Node 20 lacks it.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    },
  });
}

/** Images are skipped unless they are asked for, because decoding them is most of the work. */
async function withPdf<Result>(bytes: Buffer, use: (pdf: Pdf) => Promise<Result>, { images = false } = {}) {
  const options = { isEvalSupported: false, verbosity: 0, cMapUrl: CHARACTER_MAPS, maxImageSize: images ? -1 : 0 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: Error) => {
    throw error.name === "PasswordException" ? new Unreadable(refusals.encrypted) : error;
  });
  return use(pdf).finally(() => pdf.destroy());
}

async function pageOf(pdf: Pdf, number: number) {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const page = await pdf.getPage(number);
  const drawing = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const { items } = await page.getTextContent();
  // Through the viewport, so that a rotated page reads like any other.
  const viewport = page.getViewport({ scale: 1 });
  function toPoint(pageX: number, pageY: number): [number, number] {
    const [x, y] = viewport.convertToViewportPoint(pageX, pageY);
    return [x, -y];
  }
  const isBold = (font: string) =>
    page.commonObjs.has(font) && /bold|black|heavy/i.test(page.commonObjs.get(font)?.name);
  const runs = items.flatMap((item) => {
    if (!("str" in item) || !item.str.trim()) return [];
    const [x, y] = toPoint(item.transform[4], item.transform[5]);
    return { text: item.str, x, y, width: item.width, size: item.height, strong: isBold(item.fontName) };
  });
  const rules = rulesIn(drawing, OPS, viewport.transform);
  const annotations = await page.getAnnotations();
  page.cleanup();
  return { runs: withAnnotations(applyRules(runs, rules), annotations, toPoint), rules, height: viewport.height };
}

async function pagesOf(pdf: Pdf) {
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await pageOf(pdf, number));
  return pages;
}

async function startsWithImage(pdf: Pdf): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await (await pdf.getPage(1)).getOperatorList();
  return fnArray.some((op) =>
    [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject].includes(op),
  );
}

export async function readPdf(bytes: Buffer): Promise<Reading> {
  const pages = await withPdf(bytes, pagesOf);
  const letters = pages.map(({ runs }) => runs.reduce((sum, { text }) => sum + text.trim().length, 0));
  const isScanned =
    letters.every((count) => count === 0) ||
    (letters.every((count) => count < STAMP_LETTERS) && (await withPdf(bytes, startsWithImage, { images: true })));
  if (isScanned) throw new Unreadable(refusals.scanned);
  const { bodies, repeated } = splitMargins(pages);
  const blocks = layOut(pages.map(({ rules }, index) => ({ rules, runs: bodies[index] ?? [] })));
  return {
    // Repeated headers and footers are kept once, because they often hold the phone number.
    blocks: [{ kind: "paragraph", text: repeated.join("\n") }, ...blocks],
    warning: pagesLeftOut(letters.flatMap((count, index) => (count === 0 ? index + 1 : []))),
  };
}
