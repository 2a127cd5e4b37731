import { z } from "zod";
import { type Found, onlyMatch } from "./found";

const EMAIL = /(?<![^\s<(«",;:])[^\s<(«",;:@]+@[\w-]+(\.[\w-]+)+/g;
/** 7 to 15 digits, grouped in any way. A local number names no country, so its length is all there is to check. */
const PHONE = /(?<![\w+@/-])\(?\+?\d(?:[ ().-]{0,3}\d){6,14}(?![\w@/]|[ .-]\d)/g;
const DATE = /^(?:\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-](?:19|20)\d\d)\b/;

export const emailSchema = z.email({ pattern: z.regexes.html5Email }).max(320);

const readEmail = (match: string) => emailSchema.safeParse(match).data;
const phonesIn = (text: string) => (text.match(PHONE) ?? []).filter((match) => !DATE.test(match));

export const findEmail = (text: string): Found => onlyMatch(text, EMAIL, readEmail);

/** The email address or, if there is none, the phone number. */
export const findContact = (text: string): Found =>
  findEmail(text) ?? onlyMatch(text, PHONE, (match) => phonesIn(match)[0]);

/** Whether a form's answer gives some way to reach the customer. It may say more: «600 123 456, por la tarde». */
export const holdsContact = (text: string): boolean =>
  phonesIn(text).length > 0 || (text.match(EMAIL) ?? []).some(readEmail);
