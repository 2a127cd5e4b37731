import { CORE_SCHEMA, floatCoreTag, intCoreTag, load, mergeTag, NOT_RESOLVED, YAMLException } from "js-yaml";
import { type Fields, isFields } from "@/lib/definition/fields";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { decodeText } from "@/lib/platform/decode-text";
import { AppError } from "@/lib/platform/errors";

const MAX_MB = 10;
const MAX_DOCUMENT_BYTES = MAX_MB * 2 ** 20;
const MAX_DEPTH = 100;

const refuse = (message: Localized) => new AppError("invalid_request", message);

export const oversizedDocument = () => new AppError("too_large", texts.tools.openapi.tooLarge({ max: MAX_MB }));

const notOpenApi = () => refuse(texts.tools.openapi.notOpenApi);

// The address that people have at hand is usually that of Swagger UI or Redoc.
const webPage = () => refuse(texts.tools.openapi.webPage);

/** People, and Python's YAML too, leave a code such as 08015 unquoted. As a number it would lose its zero. */
const yamlSchema = CORE_SCHEMA.withTags(
  mergeTag,
  [intCoreTag, floatCoreTag].map((tag): typeof tag => ({
    ...tag,
    resolve: (source, ...rest) => (/^0\d+$/.test(source) ? NOT_RESOLVED : tag.resolve(source, ...rest)),
  })),
);

/** JSON is YAML too, so one parser reads both and names the line at fault. */
function parseText(bytes: Buffer): unknown {
  try {
    const text = decodeText(bytes, { isPage: false });
    if (text === undefined) return undefined;
    if (/^\s*<.{0,1000}?html\b/is.test(text)) throw webPage();
    if (text.trimStart().startsWith("<")) return undefined;
    return load(text, { schema: yamlSchema, json: true, maxDepth: MAX_DEPTH });
  } catch (error) {
    if (error instanceof AppError) throw error;
    if (!(error instanceof YAMLException && error.mark)) return undefined;
    const [line, why] = [error.mark.line + 1, error.reason];
    throw refuse(texts.tools.openapi.syntax({ line, why }));
  }
}

/** An alias shares its value, so a few lines can stand for gigabytes, or for something that contains itself. */
function refuseExpansion(document: Fields): void {
  let left = MAX_DOCUMENT_BYTES;
  function visit(value: unknown, depth: number) {
    left -= typeof value === "string" ? value.length + 1 : 4;
    if (left < 0 || depth > MAX_DEPTH) {
      throw refuse(texts.tools.openapi.aliases({ max: MAX_MB }));
    }
    if (Array.isArray(value)) for (const item of value) visit(item, depth + 1);
    else if (isFields(value)) {
      for (const key of Object.keys(value)) {
        left -= key.length;
        visit(value[key], depth + 1);
      }
    }
  }
  visit(document, 0);
}

export const isSwagger = (document: Fields): boolean => document.openapi === undefined;

export function parseDocument(bytes: Buffer): Fields {
  if (bytes.length > MAX_DOCUMENT_BYTES) throw oversizedDocument();
  const document = parseText(bytes);
  if (!isFields(document)) throw notOpenApi();
  refuseExpansion(document);
  const version = document.openapi ?? document.swagger ?? document.swaggerVersion;
  if (typeof version !== "string" && typeof version !== "number") throw notOpenApi();
  // YAML reads an unquoted 3.0 as the number 3.
  if ((isSwagger(document) ? /^2(\.0|$)/ : /^3(\.[0-2](\.|$)|$)/).test(String(version).trim())) return document;
  const shown = String(version).slice(0, 20);
  throw refuse(texts.tools.openapi.version({ shown }));
}
