import type { Metadata } from "next";
import { readMessages } from "@/components/i18n/read-preferences";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await readMessages()).settings.title };
}

export { SettingsFrame as default } from "@/components/settings/settings-frame";
