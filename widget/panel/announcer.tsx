/** @jsxImportSource preact */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MessagePart } from "@/lib/protocol/parts";
import type { Client } from "../client/create-client";
import { onFinishedReply } from "./finished-replies";

function spoken(part: MessagePart): string[] {
  if (part.type === "action") return [part.message];
  // Markdown's marks and a link's address are noise when read aloud.
  return part.type === "text" ? [part.text.replace(/\]\([^)]*\)|\B\*+|\*+\B|[`#|[]/g, "")] : [];
}

/** Reads whole replies to a screen reader; a live transcript would stutter at every token. */
export function Announcer({ client }: { client: Client }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const region = document.createElement("div");
    region.ariaLive = "polite";
    // Closed, so that scripts which search the page for a reply do not find it twice.
    host.current?.attachShadow({ mode: "closed" }).append(region);
    return onFinishedReply(client, ({ parts }, from) => {
      region.appendChild(document.createElement("p")).append(parts.slice(from).flatMap(spoken).join("\n"));
      if (region.children.length > 3) region.firstChild?.remove();
    });
  }, [client]);
  return <div ref={host} class="unseen" />;
}
