import { fileTypeFromBuffer } from "file-type";
import { z } from "zod";
import { fileTypes, MAX_FILE_BYTES } from "@/lib/protocol/files";
import { AppError } from "@/lib/server/errors";
import { boundedBody } from "@/lib/server/http/read-body";
import { parse } from "@/lib/server/parse";
import { fileName } from "./file-name";

const formSchema = z.object({ file: z.file() });
export const uploadBodies = { "multipart/form-data": formSchema };
export const uploadSchema = z.object({ id: z.string(), name: z.string(), mediaType: z.string() });

export type IncomingFile = { name: string; mediaType: string; bytes: Buffer };

/** Room for the form's boundaries and the file's name. */
const ENVELOPE_BYTES = 16 * 1024;

const tooLarge = () =>
  new AppError("too_large", { en: "The file is larger than 10 MB.", es: "El archivo pesa más de 10 MB." });

async function readFile(request: Request): Promise<File> {
  const form = await (async () => boundedBody(request, MAX_FILE_BYTES + ENVELOPE_BYTES).formData())().catch((error) => {
    if (error instanceof AppError) throw tooLarge();
    throw new AppError("invalid_request", {
      en: "The upload is incomplete or is not a multipart form. Try again.",
      es: "La subida está incompleta o no es un formulario multipart. Inténtalo de nuevo.",
    });
  });
  if (form.getAll("file").length > 1) {
    throw new AppError("invalid_request", { en: "Send one file at a time.", es: "Envía los archivos de uno en uno." });
  }
  const { file } = parse(formSchema, Object.fromEntries(form));
  if (file.size > MAX_FILE_BYTES) throw tooLarge();
  return file;
}

/** The type comes from the bytes alone: the name and the declared type are whatever the sender wished. */
export async function readUpload(request: Request): Promise<IncomingFile> {
  const file = await readFile(request);
  const bytes = Buffer.from(await file.arrayBuffer());
  // Only the first bytes, so that an archive is never unpacked to learn what it is.
  const type = await fileTypeFromBuffer(bytes.subarray(0, 16));
  if (type && fileTypes.includes(type.mime)) {
    return { name: fileName(file.name, type.ext), mediaType: type.mime, bytes };
  }
  throw new AppError("invalid_request", {
    en: "Only images (PNG, JPEG, GIF, WebP) and PDFs can be attached.",
    es: "Solo se pueden adjuntar imágenes (PNG, JPEG, GIF, WebP) y PDF.",
  });
}
