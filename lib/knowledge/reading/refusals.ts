import { MAX_CHARACTERS, MAX_PASSAGES, MAX_UNPACKED_MB, MAX_UPLOAD_MB, READING_SECONDS } from "@/lib/knowledge/bounds";
import type { Localized } from "@/lib/language/languages";

/** The document's own fault, which trying again would not mend. */
export class Unreadable extends Error {
  constructor(readonly reason: Localized) {
    super(reason.en);
  }
}

const split = { en: "Split it into smaller files.", es: "Divídelo en archivos más pequeños." };

export const refusals = {
  empty: { en: "The document is empty: it has no text.", es: "El documento está vacío: no tiene texto." },
  emptyPage: {
    en: "The page has no text to read. It may load its content with scripts: copy the text and write it in instead.",
    es: "La página no tiene texto que leer. Quizá carga su contenido con scripts: copia el texto y escríbelo aquí.",
  },
  oversized: {
    en: `The file is larger than the limit of ${MAX_UPLOAD_MB} MB. ${split.en}`,
    es: `El archivo supera el límite de ${MAX_UPLOAD_MB} MB. ${split.es}`,
  },
  unpacksTooLarge: {
    en: `The file is too large once unpacked: over the limit of ${MAX_UNPACKED_MB} MB. ${split.en}`,
    es: `El archivo es demasiado grande al descomprimirlo: supera el límite de ${MAX_UNPACKED_MB} MB. ${split.es}`,
  },
  tooMuchText: {
    en: `The document is too large: the limit is ${MAX_CHARACTERS / 1e6} million characters and ${MAX_PASSAGES / 1000} thousand rows or paragraphs. ${split.en}`,
    es: `El documento es demasiado grande: el límite es de ${MAX_CHARACTERS / 1e6} millones de caracteres y ${MAX_PASSAGES / 1000} mil filas o párrafos. ${split.es}`,
  },
  tooSlow: {
    en: `Reading the file took more than ${READING_SECONDS} seconds. ${split.en}`,
    es: `Leer el archivo tardó más de ${READING_SECONDS} segundos. ${split.es}`,
  },
  tooMuchMemory: {
    en: `The file is too large or complex: reading it went over the memory limit. ${split.en}`,
    es: `El archivo es demasiado grande o complejo: al leerlo se superó el límite de memoria. ${split.es}`,
  },
  interrupted: {
    en: "The server was interrupted several times while processing this document. Add it again.",
    es: "El servidor se interrumpió varias veces mientras procesaba este documento. Agrégalo de nuevo.",
  },
  scanned: {
    en: "The PDF is scanned: its pages are images with no text. Run it through text recognition (OCR), or upload the original.",
    es: "El PDF está escaneado: sus páginas son imágenes sin texto. Pásalo por reconocimiento de texto (OCR) o sube el original.",
  },
  encrypted: {
    en: "The file is protected with a password. Save a copy without it and upload that.",
    es: "El archivo está protegido con contraseña. Guarda una copia sin ella y súbela.",
  },
  legacy: {
    en: "The file is in an old Office format (.doc, .xls). Open it and save it as .docx or .xlsx.",
    es: "El archivo tiene un formato antiguo de Office (.doc, .xls). Ábrelo y guárdalo como .docx o .xlsx.",
  },
  unsupported: {
    en: "This type of file is not supported. Use PDF, Word (.docx), Excel (.xlsx), CSV, HTML, Markdown or text.",
    es: "Este tipo de archivo no se admite. Usa PDF, Word (.docx), Excel (.xlsx), CSV, HTML, Markdown o texto.",
  },
  notText: {
    en: "The file is not readable text: it is binary or in an unknown encoding. Save it again as UTF-8.",
    es: "El archivo no es texto legible: es binario o tiene una codificación desconocida. Guárdalo de nuevo como UTF-8.",
  },
  damaged: (format: string) => ({
    en: `The file is damaged or is not a valid ${format} file. Open it, save it again and upload the new copy.`,
    es: `El archivo está dañado o no es un ${format} válido. Ábrelo, guárdalo de nuevo y sube la copia.`,
  }),
  openQuote: (line: number) => ({
    en: `Line ${line} opens a quotation mark (") that is not closed, so the rows after it cannot be told apart. Close or remove it.`,
    es: `La línea ${line} abre unas comillas (") que no se cierran, y no se distinguen las filas que siguen. Ciérralas o quítalas.`,
  }),
  splitNumber: (line: number, value: string) => ({
    en: `Line ${line} has more cells than there are columns, perhaps because "${value}" is one number. Put it in quotes, or save the file as .xlsx.`,
    es: `La línea ${line} tiene más celdas que columnas, quizá porque «${value}» es un solo número. Ponlo entre comillas o guarda el archivo como .xlsx.`,
  }),
  uncalculated: (cell: string) => ({
    en: `The formula in ${cell} has no saved result. Open the file in Excel or LibreOffice, save it and upload it again.`,
    es: `La fórmula de ${cell} no tiene un resultado guardado. Abre el archivo en Excel o LibreOffice, guárdalo y súbelo de nuevo.`,
  }),
};

function leftOut(places: (string | number)[], { en, es }: Localized): Localized | undefined {
  const list = places.slice(0, 20).join(", ") + (places.length > 20 ? "…" : "");
  return list ? { en: `${en}: ${list}.`, es: `${es}: ${list}.` } : undefined;
}

export const pagesLeftOut = (pages: number[]) =>
  leftOut(pages, {
    en: "Some pages have no text, perhaps because they are scanned, and were left out",
    es: "Algunas páginas no tienen texto, quizá por estar escaneadas, y quedaron fuera",
  });

export const rowsLeftOut = (rows: string[]) =>
  leftOut(rows, { en: "Hidden rows were left out", es: "Las filas ocultas quedaron fuera" });
