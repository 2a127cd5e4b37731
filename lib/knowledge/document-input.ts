import { z } from "zod";
import { saying } from "@/lib/definition/schema/common";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { httpUrlSchema } from "@/lib/platform/fields";
import { readJson } from "@/lib/platform/http/read-body";
import { readForm } from "@/lib/platform/http/read-form";
import { parse } from "@/lib/platform/parse";
import { MAX_TITLE, MAX_UPLOAD_BYTES } from "./bounds";
import { refusals } from "./reading/refusals";

const title = z.string().trim().max(MAX_TITLE);

const typedSchema = z.strictObject({
  title: title.refine(Boolean, saying(texts.knowledge.title)),
  text: z.string().refine((text) => text.trim(), saying(texts.knowledge.emptyText)),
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

export const readUpload = (request: Request) =>
  readForm(request, uploadSchema, { maxBytes: MAX_UPLOAD_BYTES, tooLarge: oversized });

export function parseDocumentInput(body: unknown): DocumentInput {
  return typeof body === "object" && body && "url" in body ? parse(pageSchema, body) : parse(typedSchema, body);
}

export async function readDocumentInput(request: Request): Promise<DocumentInput> {
  if (/^multipart\//i.test(request.headers.get("content-type") ?? "")) return readUpload(request);
  return parseDocumentInput(await readJson(request, MAX_UPLOAD_BYTES));
}
