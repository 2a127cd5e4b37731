import { z } from "zod";
import { decodeText } from "@/lib/platform/decode-text";
import { AppError } from "@/lib/platform/errors";
import { boundedBody, parseJson } from "@/lib/platform/http/read-body";
import { parse } from "@/lib/platform/parse";
import { type AgentFile, agentFileSchema, FORMAT } from "./agent-file";
import { MAX_FILE_BYTES } from "./bounds";

const labelSchema = z.object({ format: z.literal(FORMAT.format), version: z.unknown().optional() });

const notAnExport = () =>
  new AppError("invalid_request", {
    en: "This file is not an exported Cauce agent. Choose the .json file that Export saved.",
    es: "Este archivo no es un agente exportado de Cauce. Elige el archivo .json que guardó Exportar.",
  });

/** The request's body is the file itself. */
export async function readAgentFile(request: Request): Promise<AgentFile> {
  // An editor or PowerShell may have saved it again in another encoding.
  const text = decodeText(Buffer.from(await boundedBody(request, MAX_FILE_BYTES).arrayBuffer()), { isPage: false });
  if (!text?.includes(FORMAT.format)) throw notAnExport();
  const value = parseJson(text, { en: "The file", es: "El archivo" });
  const label = labelSchema.safeParse(value).data;
  if (!label) throw notAnExport();
  if (typeof label.version === "number" && label.version > FORMAT.version) {
    throw new AppError("invalid_request", {
      en: `This file comes from a newer Cauce (format ${label.version}; this one reads ${FORMAT.version}). Upgrade this server first.`,
      es: `Este archivo viene de un Cauce más nuevo (formato ${label.version}; este lee el ${FORMAT.version}). Actualiza este servidor primero.`,
    });
  }
  return parse(agentFileSchema, value);
}
