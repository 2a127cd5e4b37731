import { plainText } from "@/lib/language/text";

const ALWAYS = /(auth|authorization|cookie|token|secret|password|signature|contrasena)$/;
const KINDS_OF_KEY =
  `api app application access account admin auth client consumer developer functions integration licence
  license master merchant private secret security service session subscription user`.split(/\s+/);
const ACCESS_KEY = new RegExp(`(^x?|${KINDS_OF_KEY.join("|")})key$|(clave|llave)(de)?(api|acceso|secreta)$`);
/** A name ending in "key" may be ordinary (`sort_key`) or a credential (`store_key`), so its value decides. */
const ANY_KEY = /(key|clave|llave)$/;

/** `createdAt`, `SHOP-12` or `products.v2`, rather than what a program generated. */
const readsAsWords = (value: string) =>
  value.split(/[-_.,:/+ ]/).every((piece) => /^([a-z]{0,14}([A-Z][a-z]{1,13}){0,2}|[A-Z]{1,10})\d{0,6}$/.test(piece));

/** Whether a value typed into a query parameter or a header gives access. When in doubt, it does. */
export function isCredential(name: string, value: string, place: "query" | "header"): boolean {
  const letters = plainText(name).replace(/[^a-z]/g, "");
  if (/^(true|false|\d)$/i.test(value)) return false;
  if (ALWAYS.test(letters) || ACCESS_KEY.test(letters)) return true;
  // A header ending in "key" is nearly always a credential, so a long value counts even if it reads as words.
  return ANY_KEY.test(letters) && (!readsAsWords(value) || (place === "header" && value.length >= 8));
}
