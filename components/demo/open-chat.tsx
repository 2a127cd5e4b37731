"use client";

import type { ReactNode } from "react";

function openChat(phrase: string) {
  if (window.Cauce) window.Cauce.send(phrase);
  else addEventListener("cauce:ready", () => openChat(phrase), { once: true });
}

type Props = { phrase?: string; className: string; children: ReactNode };

/** With a `phrase`, also sends it: on a phone the chat covers the page that it would be copied from. */
export function OpenChat({ phrase = "", ...props }: Props) {
  return <button type="button" onClick={() => openChat(phrase)} {...props} />;
}
