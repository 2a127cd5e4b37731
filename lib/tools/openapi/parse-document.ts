import { CORE_SCHEMA, floatCoreTag, intCoreTag, load, mergeTag, NOT_RESOLVED, YAMLException } from "js-yaml";
import { type Fields, isFields } from "@/lib/definition/fields";
import { decodeText } from "@/lib/platform/decode-text";
import { AppError } from "@/lib/platform/errors";

const MAX_MB = 10;
const MAX_DOCUMENT_BYTES = MAX_MB * 2 ** 20;
const MAX_DEPTH = 100;

const refuse = (en: string, es: string) => new AppError("invalid_request", { en, es });

export const oversizedDocument = () =>
  new AppError("too_large", {
    en: `The document is larger than the limit of ${MAX_MB} MB. Export only the part that you need.`,
    es: `El documento supera el límite de ${MAX_MB} MB. Exporta solo la parte que necesitas.`,
  });

const notOpenApi = () =>
  refuse(
    "This is not an OpenAPI document. Look for a file such as openapi.json or openapi.yaml in your system's documentation.",
    "Esto no es un documento OpenAPI. Busca un archivo como openapi.json u openapi.yaml en la documentación de tu sistema.",
  );

// The address that people have at hand is usually that of Swagger UI or Redoc.
const webPage = () =>
  refuse(
    "This is a web page, not an OpenAPI document. On a documentation page, look under the title or behind Download for a link that ends in .json, .yaml or api-docs.",
    "Esto es una página web, no un documento OpenAPI. En una página de documentación, busca bajo el título o en Download un enlace que termine en .json, .yaml o api-docs.",
  );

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
    throw refuse(
      `The document is not valid JSON or YAML near line ${line} (${why}).`,
      `El documento no es JSON ni YAML válido cerca de la línea ${line} (${why}).`,
    );
  }
}

/** An alias shares its value, so a few lines can stand for gigabytes, or for something that contains itself. */
function refuseExpansion(document: Fields): void {
  let left = MAX_DOCUMENT_BYTES;
  function visit(value: unknown, depth: number) {
    left -= typeof value === "string" ? value.length + 1 : 4;
    if (left < 0 || depth > MAX_DEPTH) {
      throw refuse(
        `The document's aliases repeat without end, or expand to more than ${MAX_MB} MB.`,
        `Los alias del documento se repiten sin fin o lo expanden a más de ${MAX_MB} MB.`,
      );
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
  throw refuse(
    `This document is in version ${shown} of OpenAPI (Swagger). Export or convert it to 2.0, 3.0, 3.1 or 3.2.`,
    `Este documento usa la versión ${shown} de OpenAPI (Swagger). Expórtalo o conviértelo a 2.0, 3.0, 3.1 o 3.2.`,
  );
}
