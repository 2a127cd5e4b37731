"use client";

import { MessageCircle } from "lucide-react";

function openChat() {
  if (window.Cauce) window.Cauce.open();
  else addEventListener("cauce:ready", openChat, { once: true });
}

export function OpenChat({ label }: { label: string }) {
  return (
    <button
      type="button"
      onClick={openChat}
      className="inline-flex h-11 items-center gap-2 rounded-full bg-white px-5 font-semibold text-base text-teal-950 outline-white hover:bg-teal-50"
    >
      <MessageCircle className="size-5" />
      {label}
    </button>
  );
}
