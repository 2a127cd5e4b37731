import { z } from "zod";
import { saying } from "@/lib/definition/schema/common";
import { AppError } from "@/lib/server/errors";
import { boundedBody, readJson } from "@/lib/server/http/read-body";
import { parse } from "@/lib/server/parse";
import { httpUrlSchema } from "@/lib/workspaces/fields";
import { MAX_TITLE, MAX_UPLOAD_BYTES } from "./bounds";
import { refusals } from "./reading/refusals";

/** Room for a form's boundaries and other fields. */
const MAX_BODY_BYTES = MAX_UPLOAD_BYTES + 64 * 1024;

const title = z.string().trim().max(MAX_TITLE);

const typedSchema = z.strictObject({
  title: title.refine(Boolean, saying({ en: "Enter a title.", es: "Escribe un título." })),
  text: z.string().refine((text) => text.trim(), saying({ en: "The text is empty.", es: "El texto está vacío." })),
});
export const renameSchema = typedSchema.pick({ title: true });
const pageSchema = z.strictObject({ url: httpUrlSchema, title: title.optional() });
const uploadSchema = z.object({ file: z.file(), title: title.optional() });

export const documentBodies = {
  "application/json": z.union([typedSchema, pageSchema]),
  "multipart/form-data": uploadSchema,
};

export type DocumentInput = z.infer<typeof typedSchema | typeof pageSchema | typeof uploadSchema>;

export const oversized = () => new AppError("too_large", refusals.oversized);

export async function readUpload(request: Request): Promise<z.infer<typeof uploadSchema>> {
  const form = await (async () => boundedBody(request, MAX_BODY_BYTES).formData())().catch((error) => {
    if (error instanceof AppError) throw oversized();
    throw new AppError("invalid_request", {
      en: "The upload is incomplete or is not a valid form. Try again.",
      es: "La subida está incompleta o no es un formulario válido. Inténtalo de nuevo.",
    });
  });
  if (form.getAll("file").length > 1) {
    throw new AppError("invalid_request", { en: "Send one file at a time.", es: "Envía los archivos de uno en uno." });
  }
  const upload = parse(uploadSchema, Object.fromEntries(form));
  if (upload.file.size > MAX_UPLOAD_BYTES) throw oversized();
  return upload;
}

export function parseDocumentInput(body: unknown): DocumentInput {
  return typeof body === "object" && body && "url" in body ? parse(pageSchema, body) : parse(typedSchema, body);
}

export async function readDocumentInput(request: Request): Promise<DocumentInput> {
  if (/^multipart\//i.test(request.headers.get("content-type") ?? "")) return readUpload(request);
  return parseDocumentInput(await readJson(request, MAX_BODY_BYTES));
}
