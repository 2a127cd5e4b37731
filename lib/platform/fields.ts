import { z } from "zod";
import { saying } from "@/lib/definition/schema/common";
import { texts } from "@/lib/language/texts";

export const PASSWORD_LENGTH = { min: 8, max: 128 };

export const displayNameSchema = z.string().trim().max(100).refine(Boolean, saying(texts.platform.fields.name));

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .refine((email) => z.regexes.email.test(email), saying(texts.platform.fields.email));

export const newPasswordSchema = z
  .string()
  .max(PASSWORD_LENGTH.max)
  .refine(
    (password) => password.length >= PASSWORD_LENGTH.min,
    saying(texts.platform.fields.password({ min: PASSWORD_LENGTH.min })),
  );

export const passwordSchema = z.string().max(PASSWORD_LENGTH.max);

export const idParamsSchema = z.object({ id: z.string().max(100) });

/** A key or a token. It travels in a header, which cannot hold line breaks or most of Unicode. */
export const credentialSchema = z
  .string()
  .trim()
  .max(8000)
  .refine((value) => /^[\x20-\x7e]+$/.test(value), saying(texts.platform.fields.oneLine));

function isPlainHttpUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password && !/[*{}]/.test(url.host);
}

export const httpUrlSchema = z.string().trim().max(2000).refine(isPlainHttpUrl, saying(texts.platform.fields.url));

export const isDay = (text: string) => z.iso.date().safeParse(text).success;
const isTime = (text: string) => z.iso.datetime({ offset: true }).safeParse(text).success;

/** An end of a filter's range, in a year that the database can hold. */
export const dayOrTimeSchema = z
  .string()
  .refine((text) => /^[12]/.test(text) && (isDay(text) || isTime(text)), saying(texts.privacy.notADate));
