import { z } from "zod";
import { saying } from "@/lib/definition/schema/common";

export const PASSWORD_LENGTH = { min: 8, max: 128 };

export const displayNameSchema = z
  .string()
  .trim()
  .max(100)
  .refine(Boolean, saying({ en: "Enter a name.", es: "Escribe un nombre." }));

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .refine(
    (email) => z.regexes.email.test(email),
    saying({ en: "Enter an email address such as ana@example.com.", es: "Escribe un correo como ana@ejemplo.com." }),
  );

export const newPasswordSchema = z
  .string()
  .max(PASSWORD_LENGTH.max)
  .refine(
    (password) => password.length >= PASSWORD_LENGTH.min,
    saying({
      en: `Use at least ${PASSWORD_LENGTH.min} characters.`,
      es: `Usa al menos ${PASSWORD_LENGTH.min} caracteres.`,
    }),
  );

export const passwordSchema = z.string().max(PASSWORD_LENGTH.max);

export const idParamsSchema = z.object({ id: z.string().max(100) });

/** A key or a token. It travels in a header, which cannot hold line breaks or most of Unicode. */
export const credentialSchema = z
  .string()
  .trim()
  .max(8000)
  .refine(
    (value) => /^[\x20-\x7e]+$/.test(value),
    saying({
      en: "Paste the value on one line, without accents or special symbols.",
      es: "Pega el valor en una sola línea, sin acentos ni símbolos especiales.",
    }),
  );

function isPlainHttpUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password && !/[*{}]/.test(url.host);
}

export const httpUrlSchema = z
  .string()
  .trim()
  .max(2000)
  .refine(
    isPlainHttpUrl,
    saying({
      en: "Enter a full address such as https://api.example.com, with no password or wildcard in it.",
      es: "Escribe una dirección completa, como https://api.ejemplo.com, sin contraseñas ni comodines.",
    }),
  );
