export const knowledge = {
  title: "Enter a title.",
  emptyText: "The text is empty.",
  titleAfterReading: "The title can be changed once the document has been read.",
  nothingToUndo: "There is no failed replacement to undo.",
  changedMeanwhile: '"{title}" was changed meanwhile. Try again.',
  page: {
    failed: "The site answered with error {status}. Check that the page exists and opens without signing in.",
    tooSlow: "The page took more than {seconds} seconds to load.",
    unknownHost: "No site has that address. Check how it is spelled.",
    down: "Nothing answers at that address. Check it, or try later if your site is down.",
    unreachable: "The site could not be reached ({code}). Check the address.",
  },
  unreadable: '"{title}" could not be read, so replace or delete it. {error}',
  waitToPublish: '"{title}" is still being processed. Publish when it is ready.',
  waitToTest: '"{title}" is still being processed. Run the tests when it is ready.',
  tooMany: "An agent can have up to {max} documents, besides its sites' pages.",
  theDocument: "The document",
  split: "Split it into smaller files.",
  refusals: {
    empty: "The document is empty: it has no text.",
    emptyPage:
      "The page has no text to read. It may load its content with scripts: copy the text and write it in instead.",
    needsJavaScript:
      "The page needs JavaScript to show its text, so it cannot be read. Copy the text and write it in as a document.",
    oversized: "The file is larger than the limit of {max} MB. {split}",
    unpacksTooLarge: "The file is too large once unpacked: over the limit of {max} MB. {split}",
    tooMuchText:
      "The document is too large: the limit is {max} million characters and {maxPassages} thousand rows or paragraphs. {split}",
    tooSlow: "Reading the file took more than {seconds} seconds. {split}",
    tooMuchMemory: "The file is too large or complex: reading it went over the memory limit. {split}",
    interrupted: "The server was interrupted several times while processing this document. Add it again.",
    scanned:
      "The PDF is scanned: its pages are images with no text. Run it through text recognition (OCR), or upload the original.",
    encrypted: "The file is protected with a password. Save a copy without it and upload that.",
    legacy: "The file is in an old Office format (.doc, .xls). Open it and save it as .docx or .xlsx.",
    unsupported:
      "This type of file is not supported. Use PDF, Word (.docx), Excel (.xlsx), CSV, HTML, Markdown or text.",
    notText: "The file is not readable text: it is binary or in an unknown encoding. Save it again as UTF-8.",
    damaged: "The file is damaged or is not a valid {format} file. Open it, save it again and upload the new copy.",
    openQuote:
      'Line {line} opens a quotation mark (") that is not closed, so the rows after it cannot be told apart. Close or remove it.',
    splitNumber:
      'Line {line} has more cells than there are columns, perhaps because "{value}" is one number. Put it in quotes, or save the file as .xlsx.',
    uncalculated:
      "The formula in {cell} has no saved result. Open the file in Excel or LibreOffice, save it and upload it again.",
  },
  pagesLeftOut: "Some pages have no text, perhaps because they are scanned, and were left out",
  rowsLeftOut: "Hidden rows were left out",
  unknownRevision: "This agent does not have this document's content. Delete the document and add it again.",
  referencedBy:
    "Procedures that refer to this document: {names}. Without it, you cannot publish until you change them.",
} as const;
