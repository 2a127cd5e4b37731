import type { Metadata } from "next";
import { readMessages } from "@/components/i18n/read-preferences";
import { RecordsPage } from "@/components/records/records-page";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await readMessages()).records.title };
}

export default function Page() {
  return <RecordsPage />;
}
