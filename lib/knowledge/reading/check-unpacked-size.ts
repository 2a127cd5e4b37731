import { unzipSync } from "fflate";
import { MAX_UNPACKED_MB } from "../bounds";
import { refusals, Unreadable } from "./refusals";

/** Goes by the sizes that the archive declares. One that lies about them meets the reader's memory limit. */
export function checkUnpackedSize(bytes: Buffer): void {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  if (total > MAX_UNPACKED_MB * 2 ** 20) throw new Unreadable(refusals.unpacksTooLarge);
}
