import { z } from "zod";
import { readDefinition } from "@/lib/definition/read-definition";
import { texts } from "@/lib/language/texts";
import { decodeText } from "@/lib/platform/decode-text";
import { AppError } from "@/lib/platform/errors";
import { boundedBody, parseJson } from "@/lib/platform/http/read-body";
import { parse } from "@/lib/platform/parse";
import { type AgentFile, agentFileSchema, FORMAT } from "./agent-file";
import { MAX_FILE_BYTES } from "./bounds";

const labelSchema = z.object({ format: z.literal(FORMAT.format), version: z.unknown().optional() });
const envelopeSchema = z.looseObject({ version: z.int().min(1), definition: z.looseObject({}) });

const notAnExport = () => new AppError("invalid_request", texts.publishing.transfer.notAnAgent);

/** The request's body is the file itself. */
export async function readAgentFile(request: Request): Promise<AgentFile> {
  // An editor or PowerShell may have saved it again in another encoding.
  const text = decodeText(Buffer.from(await boundedBody(request, MAX_FILE_BYTES).arrayBuffer()), { isPage: false });
  if (!text?.includes(FORMAT.format)) throw notAnExport();
  const value = parseJson(text, texts.publishing.transfer.file);
  const label = labelSchema.safeParse(value).data;
  if (!label) throw notAnExport();
  if (typeof label.version === "number" && label.version > FORMAT.version) {
    throw new AppError(
      "invalid_request",
      texts.publishing.transfer.newerFormat({ version: label.version, supported: FORMAT.version }),
    );
  }
  const file = parse(envelopeSchema, value);
  return readDefinition({ ...file.definition, format: file.version }, (definition) =>
    parse(agentFileSchema, { ...file, ...FORMAT, definition }),
  );
}
