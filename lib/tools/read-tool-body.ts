import { isLongInteger, STRING_OR_NUMBER } from "@/lib/definition/exact-json";
import type { Scrub } from "./create-scrubber";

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

function decode(bytes: Buffer, contentType: string): string {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]).decode(bytes);
  } catch {
    // Servers name charsets that do not exist.
    return new TextDecoder().decode(bytes);
  }
}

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
    // In `{ "name": "X-Key", "value": … }` the name is the value before.
    if (isName) label = (text === "value" ? previous : text).slice(0, 100);
    previous = text;
    const masked = scrub(text, isName ? undefined : { label });
    return isString || isLongInteger(token) || masked !== token ? JSON.stringify(masked) : token;
  });
  // The reviver makes nesting too deep to store or render fail here.
  return JSON.parse(scrubbed, (_key, value) => value);
}

/** Parsed JSON, or else text, with no secret in it. */
export async function readToolBody(response: Response, scrub: Scrub): Promise<unknown> {
  const bytes = await readBounded(response);
  const text = decode(bytes, response.headers.get("content-type") ?? "");
  if (bytes.length > MAX_RESPONSE_BYTES) {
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
