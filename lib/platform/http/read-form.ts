import type { z } from "zod";
import { AppError } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";
import { boundedBody } from "./read-body";

/** Room for the form's boundaries and other fields. */
const ENVELOPE_BYTES = 64 * 1024;

/** A multipart form with one file, in its field `file`. */
export async function readForm<Form extends { file: File }>(
  request: Request,
  schema: z.ZodType<Form>,
  { maxBytes, tooLarge }: { maxBytes: number; tooLarge: () => AppError },
): Promise<Form> {
  const form = await (async () => boundedBody(request, maxBytes + ENVELOPE_BYTES).formData())().catch((error) => {
    if (error instanceof AppError) throw error.code === "too_large" ? tooLarge() : error;
    throw new AppError("invalid_request", {
      en: "The upload is incomplete or is not a multipart form. Try again.",
      es: "La subida está incompleta o no es un formulario multipart. Inténtalo de nuevo.",
    });
  });
  if (form.getAll("file").length > 1) {
    throw new AppError("invalid_request", { en: "Send one file at a time.", es: "Envía los archivos de uno en uno." });
  }
  const parsed = parse(schema, Object.fromEntries(form));
  if (parsed.file.size > maxBytes) throw tooLarge();
  return parsed;
}
