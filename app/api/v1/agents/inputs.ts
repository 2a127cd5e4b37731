import { z } from "zod";
import { versionNumberSchema } from "@/lib/agents/read-versions";
import { problem } from "@/lib/definition/problem";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";

export const agentParams = z.object({ agentId: z.string() });
export const itemParams = agentParams.extend({ itemId: z.string() });
export const documentParams = agentParams.extend({ documentId: z.string() });
export const sourceParams = agentParams.extend({ sourceId: z.string() });
export const caseParams = agentParams.extend({ caseId: z.string() });
export const gapParams = agentParams.extend({ gapId: z.string() });
export const channelParams = agentParams.extend({ channelId: z.string() });
export const runParams = agentParams.extend({ runId: z.string() });
export const resultParams = runParams.extend({ resultId: z.string() });
export const versionParams = agentParams.extend({ version: versionNumberSchema });

/** A draft can weigh megabytes, and an editor that holds it saves every few seconds. */
export const knownRevisionQuery = z.object({
  knownRevision: z.coerce
    .number()
    .int()
    .optional()
    .describe(
      "If the draft was still at this revision, the answer leaves `draft` out, unless other items changed with this one.",
    ),
});

export const permanentQuery = z.object({
  permanent: z
    .stringbool()
    .optional()
    .describe("Erases a procedure, which is otherwise kept so that it can be restored."),
});

/** Only the merged result can be checked, which the service does. */
export const patchSchema = (of: string) =>
  z.looseObject({}).describe(`Any part of ${of}. Objects merge, a list replaces, and null removes an optional key.`);

/** The revision in `If-Match`, bare or quoted. */
export function revisionOf(request: Request): number | undefined {
  const header = request.headers.get("if-match");
  if (header === null || header === "*") return undefined;
  const revision = /^(?:W\/)?("?)(\d{1,15})\1$/.exec(header)?.[2];
  if (revision) return Number(revision);
  throw invalid([problem("If-Match", texts.platform.notARevision)]);
}
