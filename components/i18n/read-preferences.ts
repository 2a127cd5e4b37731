import { cookies, headers } from "next/headers";
import { languages } from "@/lib/language/languages";
import { cookieNames, type Preferences, themes } from "./cookies";

/** Read on the server, so that the first paint already has the right language and theme. */
export async function readPreferences(): Promise<Preferences> {
  const [jar, sent] = await Promise.all([cookies(), headers()]);
  const wanted = `${jar.get(cookieNames.language)?.value},${sent.get("accept-language")}`.toLowerCase().split(",");
  const known = wanted.flatMap((tag) => languages.filter((language) => tag.trim().split(/[-;]/)[0] === language));
  return {
    language: known[0] ?? "en",
    theme: themes.find((theme) => theme === jar.get(cookieNames.theme)?.value) ?? "system",
  };
}
