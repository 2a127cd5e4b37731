import { z } from "zod";
import { decodeText } from "@/lib/knowledge/reading/decode-text";
import { Unreadable } from "@/lib/knowledge/reading/refusals";
import { AppError } from "@/lib/server/errors";
import { boundedBody, parseJson } from "@/lib/server/http/read-body";
import { parse } from "@/lib/server/parse";
import { type AgentFile, agentFileSchema, FORMAT } from "./agent-file";
import { MAX_FILE_BYTES } from "./bounds";

const labelSchema = z.object({ format: z.literal(FORMAT.format), version: z.unknown().optional() });

const notAnExport = () =>
  new AppError("invalid_request", {
    en: "This file is not an exported Cauce agent. Choose the .json file that Export saved.",
    es: "Este archivo no es un agente exportado de Cauce. Elige el archivo .json que guardó Exportar.",
  });

function textOf(bytes: Buffer): string {
  try {
    // An editor or PowerShell may have saved it again in another encoding.
    return decodeText(bytes, { isPage: false });
  } catch (error) {
    throw error instanceof Unreadable ? notAnExport() : error;
  }
}

/** The request's body is the file itself. */
export async function readAgentFile(request: Request): Promise<AgentFile> {
  const text = textOf(Buffer.from(await boundedBody(request, MAX_FILE_BYTES).arrayBuffer()));
  if (!text.includes(FORMAT.format)) throw notAnExport();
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
