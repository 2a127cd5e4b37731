import { z } from "zod";
import { DEFINITION_FORMAT } from "@/lib/definition/read-definition";
import { idSchema, listOf, nameSchema } from "@/lib/definition/schema/common";
import { definitionSchema, MAX_DOCUMENTS, MAX_SOURCE_PAGES } from "@/lib/definition/schema/definition";
import { caseSchema, MAX_CASES } from "@/lib/definition/test-case";
import { portableDocumentSchema } from "@/lib/knowledge/portable";
import { MAX_SOURCES } from "@/lib/knowledge/sources/bounds";
import { portableSourceSchema } from "@/lib/knowledge/sources/views";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { MAX_FILE_MB } from "./bounds";

/** A file has its definition's format. `fixtures/` keeps a file of each, and tests import it. */
export const FORMAT = { format: "cauce-agent", version: DEFINITION_FORMAT } as const;

export const agentFileSchema = z.strictObject({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  definition: definitionSchema.omit({ documents: true }),
  documents: listOf(portableDocumentSchema, MAX_DOCUMENTS + MAX_SOURCE_PAGES).default([]),
  sources: listOf(portableSourceSchema, MAX_SOURCES).optional(),
  cases: z.array(caseSchema).max(MAX_CASES).default([]),
  /** The agents that its routes reach. Their ids differ in another workspace, where they are found by name. */
  agents: listOf(z.strictObject({ id: idSchema, name: nameSchema }), 1000).optional(),
});
export type AgentFile = z.infer<typeof agentFileSchema>;

export const oversized = () => new AppError("too_large", texts.publishing.transfer.tooLarge({ max: MAX_FILE_MB }));
