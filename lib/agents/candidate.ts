import { z } from "zod";
import type { Database } from "@/db/connection";
import { sourceIdSchema } from "@/lib/definition/schema/common";
import type { Definition } from "@/lib/definition/schema/definition";
import { leftOutOf, pagesOf, withLeftOut, withPages } from "@/lib/definition/source-pages";
import { texts } from "@/lib/language/texts";
import { AppError, notFound } from "@/lib/platform/errors";
import type { AgentRow } from "./load-agent";
import { loadVersion } from "./load-version";

export const onlySchema = z
  .union([z.literal("documents"), sourceIdSchema])
  .optional()
  .describe("Instead of the draft, the live version with the draft's documents or, given a source's id, its pages.");
/** With a `documentId`, the live version with that one document of the draft. */
export type Only = z.infer<typeof onlySchema> | { documentId: string };

export function liveVersion(database: Database, { id, publishedVersion }: AgentRow): Promise<Definition> {
  if (publishedVersion !== null) return loadVersion(id, publishedVersion, database);
  throw new AppError("conflict", texts.agents.publishWholeFirst);
}

/** What would be published, and so what has to be tested. */
export async function candidateOf(database: Database, agent: AgentRow, only: Only): Promise<Definition> {
  if (!only) return agent.draft;
  const live = await liveVersion(database, agent);
  // What is left out goes with the pages, or restoring this version would bring it back at the next sync.
  const { documents, leftOut } = agent.draft;
  if (only === "documents") return { ...live, documents, leftOut };
  if (typeof only === "object") {
    const isIt = ({ id }: { id: string }) => id === only.documentId;
    return { ...live, documents: [...live.documents.filter((one) => !isIt(one)), ...documents.filter(isIt)] };
  }
  if (pagesOf([...documents, ...live.documents], only).length === 0) throw notFound(texts.sources.theSource);
  const pages = withPages(live.documents, only, pagesOf(documents, only));
  return withLeftOut({ ...live, documents: pages }, only, leftOutOf(agent.draft, only));
}
