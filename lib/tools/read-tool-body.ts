import { isUtf8 } from "node:buffer";
import { decodeBuffer } from "encoding-sniffer";
import { isLongInteger, STRING_OR_NUMBER } from "@/lib/definition/exact-json";
import type { Scrub } from "@/lib/platform/create-scrubber";
import { isBinary } from "@/lib/platform/decode-text";

const MAX_RESPONSE_BYTES = 2 ** 20;
const EXCERPT_CHARACTERS = 16_000;

async function readBounded(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.byteLength;
    // Leaving the loop closes the connection.
    if (size > MAX_RESPONSE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** As a browser would. Only markup can name its own charset: in JSON, a `<meta>` is somebody's text. */
function decode(bytes: Buffer, contentType: string): string {
  // An oversized response may end in half a character.
  const sample =
    bytes.length > MAX_RESPONSE_BYTES
      ? bytes.subarray(
          0,
          bytes.findLastIndex((byte) => byte < 128),
        )
      : bytes;
  return decodeBuffer(bytes, {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType)?.[1],
    defaultEncoding: isUtf8(sample) ? "utf-8" : "windows-1252",
    maxBytes: /^\s*</.test(bytes.toString("latin1", 0, 100)) ? 1024 : 3,
  });
}

/** Servers send both files and JSON as `application/octet-stream`, so the content counts too. */
const isFile = (text: string, contentType: string) =>
  /^(image\/(?!svg)|audio\/|video\/|font\/)/i.test(contentType) || text.startsWith("%PDF-") || isBinary(text);

/** Scrubs token by token, so that the result is still JSON and no escape hides a secret. */
export function parseScrubbed(json: string, scrub: Scrub): unknown {
  JSON.parse(json);
  const colon = /\s*:/y;
  let label = "";
  let previous = "";
  const scrubbed = json.replace(STRING_OR_NUMBER, (token, at: number) => {
    const isString = token.startsWith('"');
    const text: string = isString ? JSON.parse(token) : token;
    colon.lastIndex = at + token.length;
    const isName = colon.test(json);
    // In `{ "name": "X-Key", "value": … }`, the label for "value" is the string before it, "X-Key".
    if (isName) label = (text === "value" ? previous : text).slice(0, 100);
    previous = text;
    const masked = scrub(text, isName ? undefined : { label });
    return isString || isLongInteger(token) || masked !== token ? JSON.stringify(masked) : token;
  });
  // The reviver recurses, so JSON that is nested too deeply to store or render fails here rather than later.
  return JSON.parse(scrubbed, (_key, value) => value);
}

function parseText(text: string, isOversized: boolean, scrub: Scrub): unknown {
  if (isOversized) {
    // Scrubbed before it is cut, or half a secret could remain.
    const excerpt = scrub(text).slice(0, EXCERPT_CHARACTERS).toWellFormed();
    return `[Excerpt: the response was larger than 1 MB and was truncated. Only its beginning follows.]\n${excerpt}`;
  }
  try {
    return parseScrubbed(text, scrub);
  } catch {
    return scrub(text);
  }
}

/** Parsed JSON, or else text, with no secret in it. */
export const readToolText = (text: string, scrub: Scrub): unknown =>
  parseText(text.slice(0, MAX_RESPONSE_BYTES), Buffer.byteLength(text) > MAX_RESPONSE_BYTES, scrub);

/** The same for a response. A file is only named. */
export async function readToolBody(response: Response, scrub: Scrub): Promise<unknown> {
  const bytes = await readBounded(response);
  const contentType = response.headers.get("content-type") ?? "";
  const text = decode(bytes, contentType);
  if (!text || !isFile(text, contentType)) return parseText(text, bytes.length > MAX_RESPONSE_BYTES, scrub);
  const type = /^[\w.+-]{1,30}\/[\w.+-]{1,100}/.exec(contentType)?.[0] ?? "unknown type";
  return `[The response is a file (${scrub(type)}), which you cannot read or pass on.]`;
}
