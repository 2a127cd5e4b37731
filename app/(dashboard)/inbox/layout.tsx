import type { Metadata } from "next";
import { readMessages } from "@/components/i18n/read-preferences";
import { Inbox } from "@/components/inbox/inbox";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await readMessages()).inbox.title };
}

/** In the layout, so that the list keeps its place from one conversation to the next. */
export default function InboxLayout() {
  return <Inbox />;
}
