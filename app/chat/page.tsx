import type { Metadata } from "next";
import { Providers } from "@/components/api/providers";
import { LinkedChat } from "@/components/chat-link/linked-chat";

export const metadata: Metadata = { title: { absolute: "Chat" }, robots: { index: false } };

export default function Page() {
  return (
    <Providers>
      <LinkedChat />
    </Providers>
  );
}
