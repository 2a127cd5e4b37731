import { unzipSync } from "fflate";
import { MAX_UNPACKED_MB } from "@/lib/knowledge/bounds";
import { refusals, Unreadable } from "./refusals";

/** The size that the archive declares. If that is false, the reader's memory limit stops it. */
export function unpackedSize(bytes: Buffer): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

export function checkUnpackedSize(bytes: Buffer): void {
  if (unpackedSize(bytes) > MAX_UNPACKED_MB * 2 ** 20) throw new Unreadable(refusals.unpacksTooLarge);
}

/** The XML files of an Office document, by path. */
export function xmlFilesIn(bytes: Buffer): Record<string, string> {
  const files = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString()]));
}
