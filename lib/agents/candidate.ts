import { z } from "zod";
import type { Database } from "@/db/connection";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { AgentRow } from "./load-agent";
import { loadVersion } from "./load-version";

export const onlySchema = z
  .literal("documents")
  .optional()
  .describe("Instead of the draft, the live version with the draft's documents.");
export type Only = z.infer<typeof onlySchema>;

export function liveVersion(database: Database, { id, publishedVersion }: AgentRow): Promise<Definition> {
  if (publishedVersion !== null) return loadVersion(id, publishedVersion, database);
  throw new AppError("conflict", texts.agents.publishWholeFirst);
}

/** What would be published, and so what has to be tested. */
export async function candidateOf(database: Database, agent: AgentRow, only: Only): Promise<Definition> {
  return only ? { ...(await liveVersion(database, agent)), documents: agent.draft.documents } : agent.draft;
}
