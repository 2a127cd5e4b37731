import { cookies, headers } from "next/headers";
import { pickLanguage } from "@/lib/language/languages";
import { loadMessages } from "@/lib/language/load-dashboard";
import { cookieNames, type Preferences, themes } from "./cookies";

/** Read on the server, so that the first paint already has the right language and theme. */
export async function readPreferences(): Promise<Preferences> {
  const [jar, sent] = await Promise.all([cookies(), headers()]);
  return {
    language: pickLanguage(`${jar.get(cookieNames.language)?.value},${sent.get("accept-language")}`),
    theme: themes.find((theme) => theme === jar.get(cookieNames.theme)?.value) ?? "system",
  };
}

export const readMessages = async () => loadMessages((await readPreferences()).language);
