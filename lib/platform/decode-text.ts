import { isUtf8 } from "node:buffer";
import { decodeBuffer } from "encoding-sniffer";

// biome-ignore lint/suspicious/noControlCharactersInRegex: binary files are full of them.
export const isBinary = (text: string): boolean => (text.slice(0, 4000).match(/[\0-\x08]/g)?.length ?? 0) > 2;

/** As a browser would, or undefined for bytes that are not text. Only a page can name its own charset in its content. */
export function decodeText(
  bytes: Buffer,
  { charset, isPage }: { charset?: string; isPage: boolean },
): string | undefined {
  const text = decodeBuffer(bytes, {
    transportLayerEncodingLabel: charset,
    defaultEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252",
    maxBytes: isPage ? 1024 : 3,
  });
  return isBinary(text) ? undefined : text.replace(/\r\n?/g, "\n");
}
