import { z } from "zod";
import { plainText } from "@/lib/language/text";

/** Digits alone may as well be an order's number or an id card's, so the field must be named for a phone. */
const NAMES_A_PHONE = /tel|phone|fone|movil|mobile|cel|whats|contac?t/;

/** A link that calls or writes to the value, if all of it is a phone number or an email address. */
export function contactLink({ name, label, text }: { name: string; label: string; text: string }): string | undefined {
  if (z.regexes.email.test(text)) return `mailto:${text.split("@").map(encodeURIComponent).join("@")}`;
  const number = text.replace(/[\s().-]/g, "");
  const isPhone = number.startsWith("+") || NAMES_A_PHONE.test(plainText(`${name} ${label}`));
  return isPhone && /^\+?\d{6,15}$/.test(number) ? `tel:${number}` : undefined;
}
