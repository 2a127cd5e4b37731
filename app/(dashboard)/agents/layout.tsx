import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readPreferences } from "@/components/i18n/read-preferences";
import { AdminsOnly } from "@/components/shell/admins-only";
import { messages } from "@/components/shell/messages";

export async function generateMetadata(): Promise<Metadata> {
  return { title: messages[(await readPreferences()).language].agents };
}

export default function AgentsLayout({ children }: { children: ReactNode }) {
  return <AdminsOnly>{children}</AdminsOnly>;
}
