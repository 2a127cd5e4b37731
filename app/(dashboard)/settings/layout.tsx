import type { Metadata } from "next";
import { readPreferences } from "@/components/i18n/read-preferences";
import { messages } from "@/components/settings/messages";

export async function generateMetadata(): Promise<Metadata> {
  return { title: messages[(await readPreferences()).language].title };
}

export { SettingsFrame as default } from "@/components/settings/settings-frame";
