import { createHash } from "node:crypto";
import path from "node:path";
import { db } from "@/db/client";
import type { AgentRow } from "@/lib/agents/load-agent";
import { newId } from "@/lib/definition/new-id";
import { ownDocuments } from "@/lib/definition/source-pages";
import { MAX_TITLE } from "./bounds";
import type { DocumentInput } from "./document-input";
import { findRevisions, type Revision } from "./revisions";
import { isSameName } from "./views";

/** Some browsers send a whole path, and a Mac writes accents apart from their letters. */
export const fileNameOf = (file: File) => path.win32.basename(file.name.normalize("NFC")).slice(-MAX_TITLE);

/** A browser that downloads "prices.csv" a second time saves it as "prices (1).csv". */
const unnumbered = (fileName: string) => fileName.replace(/ ?\(\d{1,3}\)(?=\.\w+$)/, "");

/**
 * The name that decides which document an upload replaces. A given title wins, so that two files called export.csv can
 * both be kept.
 */
function nameOf(input: DocumentInput) {
  if ("text" in input || input.title) return { field: "title", name: input.title ?? "" } as const;
  if ("file" in input) return { field: "fileName", name: fileNameOf(input.file) } as const;
  return { field: "url", name: new URL(input.url).href } as const;
}

/** The draft's latest document of that name, which the input replaces, or else the id for a new one. */
export async function placeFor({ id: agentId, draft }: AgentRow, input: DocumentInput) {
  const { field, name } = nameOf(input);
  // A text called "Contact" does not replace a site's page of that title.
  const candidates = field === "url" ? draft.documents : ownDocuments(draft.documents);
  // Made from the name, so that the same file sent twice at once is still one document.
  const idFor = (given: string) =>
    `doc_${createHash("sha256").update(`${agentId} ${given}`).digest("hex").slice(0, 20)}`;
  const found = (await findRevisions(db(), agentId, candidates)).filter((revision) => revision !== undefined);
  const hasTheName = (revision: Revision) =>
    field === "url" ? revision.url === name : isSameName(revision[field] ?? "", name);
  // Only a document that began with no number: "menu (1)" and "menu (2)" with no "menu" are a numbered set.
  const isItsOriginal = ({ fileName, documentId }: Revision) => {
    const original = unnumbered(fileName ?? "");
    return isSameName(original, unnumbered(name)) && (original === fileName || documentId === idFor(original));
  };
  const namesake = found.findLast(hasTheName) ?? (field === "fileName" ? found.findLast(isItsOriginal) : undefined);
  if (namesake) return { documentId: namesake.documentId, namesake };
  const id = idFor(name);
  return { documentId: draft.documents.some((document) => document.id === id) ? newId("doc") : id };
}
