import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readMessages } from "@/components/i18n/read-preferences";
import { AdminsOnly } from "@/components/shell/admins-only";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await readMessages()).shell.agents };
}

export default function AgentsLayout({ children }: { children: ReactNode }) {
  return <AdminsOnly>{children}</AdminsOnly>;
}
