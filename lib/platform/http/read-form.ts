import type { z } from "zod";
import { texts } from "@/lib/language/texts";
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
    throw new AppError("invalid_request", texts.platform.body.notAForm);
  });
  if (form.getAll("file").length > 1) {
    throw new AppError("invalid_request", texts.platform.body.oneFile);
  }
  const parsed = parse(schema, Object.fromEntries(form));
  if (parsed.file.size > maxBytes) throw tooLarge();
  return parsed;
}
