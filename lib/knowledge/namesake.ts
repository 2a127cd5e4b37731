import { createHash } from "node:crypto";
import path from "node:path";
import { db } from "@/db/client";
import type { AgentRow } from "@/lib/agents/load-agent";
import { newId } from "@/lib/definition/new-id";
import { ownDocuments } from "@/lib/definition/source-pages";
import { MAX_TITLE } from "./bounds";
import type { DocumentInput } from "./document-input";
import { findRevisions } from "./revisions";
import { isSameName } from "./views";

/** Some browsers send a whole path, and a Mac writes accents apart from their letters. */
export const fileNameOf = (file: File) => path.win32.basename(file.name.normalize("NFC")).slice(-MAX_TITLE);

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
  const namesake = (await findRevisions(db(), agentId, candidates)).findLast((revision) =>
    field === "url" ? revision?.url === name : isSameName(revision?.[field] ?? "", name),
  );
  if (namesake) return { documentId: namesake.documentId, namesake };
  // Made from the name, so that the same file sent twice at once is still one document.
  const id = `doc_${createHash("sha256").update(`${agentId} ${name}`).digest("hex").slice(0, 20)}`;
  return { documentId: draft.documents.some((document) => document.id === id) ? newId("doc") : id };
}
