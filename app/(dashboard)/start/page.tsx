import type { Metadata } from "next";
import { readServer } from "@/components/channels/read-server";
import { readMessages } from "@/components/i18n/read-preferences";
import { AdminsOnly } from "@/components/shell/admins-only";
import { StartPage } from "@/components/start/start-page";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await readMessages()).agents.new };
}

export default function Page() {
  return (
    <AdminsOnly>
      <StartPage {...readServer()} />
    </AdminsOnly>
  );
}
