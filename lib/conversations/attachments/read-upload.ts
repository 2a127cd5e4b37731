import { fileTypeFromBuffer } from "file-type";
import { z } from "zod";
import { AppError } from "@/lib/platform/errors";
import { readForm } from "@/lib/platform/http/read-form";
import { fileTypes, MAX_FILE_BYTES } from "@/lib/protocol/files";
import { fileName } from "./file-name";

const formSchema = z.object({ file: z.file() });
export const uploadBodies = { "multipart/form-data": formSchema };
export const uploadSchema = z.object({ id: z.string(), name: z.string(), mediaType: z.string() });

export type IncomingFile = { name: string; mediaType: string; bytes: Buffer };

const tooLarge = () =>
  new AppError("too_large", { en: "The file is larger than 10 MB.", es: "El archivo pesa más de 10 MB." });

/** The type comes from the bytes alone: the name and the declared type are whatever the sender wished. */
export async function readUpload(request: Request): Promise<IncomingFile> {
  const { file } = await readForm(request, formSchema, { maxBytes: MAX_FILE_BYTES, tooLarge });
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
