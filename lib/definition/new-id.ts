import { customAlphabet } from "nanoid";

// Letters and digits only, so that a double click selects a whole id.
const random = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 20);

export function newId(prefix: string): string {
  return `${prefix}_${random()}`;
}
