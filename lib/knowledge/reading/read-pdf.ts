import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { Reading } from "./block";
import { layOut } from "./pdf-layout";
import { type Page, splitMargins } from "./pdf-margins";
import { refusals, Unreadable } from "./refusals";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A scanning app stamps about this much text on each page. */
const STAMP_LETTERS = 30;

async function pageOf(pdf: Pdf, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent();
  const viewport = page.getViewport({ scale: 1 });
  page.cleanup();
  const runs = items.flatMap((item) => {
    if (!("str" in item)) return [];
    // Through the viewport, so that a rotated page reads like any other.
    const [x, y] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
    return { text: item.str, x, y: -y, width: item.width, size: item.height };
  });
  return { runs, height: viewport.height };
}

async function startsWithImage(pdf: Pdf): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await (await pdf.getPage(1)).getOperatorList();
  return fnArray.some((op) =>
    [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject].includes(op),
  );
}

export async function readPdf(bytes: Buffer): Promise<Reading> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { isEvalSupported: false, verbosity: 0 }).catch(
    (error: Error) => {
      throw error.name === "PasswordException" ? new Unreadable(refusals.encrypted) : error;
    },
  );
  try {
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await pageOf(pdf, number));
    const letters = pages.map(({ runs }) => runs.reduce((sum, { text }) => sum + text.trim().length, 0));
    const isScanned =
      letters.every((count) => count === 0) ||
      (letters.every((count) => count < STAMP_LETTERS) && (await startsWithImage(pdf)));
    if (isScanned) throw new Unreadable(refusals.scanned);
    const { bodies, repeated } = splitMargins(pages);
    return {
      // Once, because a footer is where the phone number is.
      blocks: [{ kind: "paragraph", text: repeated.join("\n") }, ...layOut(bodies)],
      pagesWithoutText: letters.flatMap((count, index) => (count === 0 ? index + 1 : [])),
    };
  } finally {
    await pdf.destroy();
  }
}
