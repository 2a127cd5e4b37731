import type { Metadata } from "next";
import { readPreferences } from "@/components/i18n/read-preferences";
import { Inbox } from "@/components/inbox/inbox";
import { messages } from "@/components/inbox/messages";

export async function generateMetadata(): Promise<Metadata> {
  return { title: messages[(await readPreferences()).language].title };
}

/** In the layout, so that the list keeps its place from one conversation to the next. */
export default function InboxLayout() {
  return <Inbox />;
}
