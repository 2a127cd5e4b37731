"use client";

import { useQueryClient } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { z } from "zod";
import { inTabWorkspace } from "@/components/api/tab-workspace";
import { TYPING_SHOWN_MS } from "@/lib/protocol/stream";
import { useForgetGoneDrafts } from "../composer/use-forget-gone-drafts";
import { refresh } from "./refresh";
import { useIsVisible } from "./use-is-visible";

const RETRY_MS = 3000;

const changeSchema = z.object({ ids: z.array(z.string()).optional() });
const typingSchema = z.object({ id: z.string() });

/** `typing` has an entry for each recent signal from a customer. */
const Context = createContext({ offline: false, typing: [] as { id: string }[] });

export const useIsOffline = () => use(Context).offline;
export const useIsTyping = (conversationId: string) => use(Context).typing.some(({ id }) => id === conversationId);

/** The tab's one stream. A browser allows six connections to a server, so a hidden tab gives its own up. */
export function LiveInbox({ children }: { children: ReactNode }) {
  const client = useQueryClient();
  const isVisible = useIsVisible();
  const [offline, setOffline] = useState(false);
  const [typing, setTyping] = useState<{ id: string }[]>([]);
  useForgetGoneDrafts();

  useEffect(() => {
    if (!isVisible) return;
    let source: EventSource;
    let retry: ReturnType<typeof setTimeout> | undefined;
    function connect() {
      source = new EventSource(inTabWorkspace("/api/v1/inbox/events"));
      source.addEventListener("change", ({ data }) => {
        setOffline(false);
        refresh(client, changeSchema.parse(JSON.parse(data)).ids);
      });
      source.addEventListener("typing", ({ data }) => {
        const signal = typingSchema.parse(JSON.parse(data));
        setTyping((all) => [...all, signal]);
        setTimeout(() => setTyping((all) => all.filter((other) => other !== signal)), TYPING_SHOWN_MS);
      });
      // Nothing of the workspace stays on screen, and the page says why.
      source.addEventListener("ended", () => location.reload());
      // The browser's own retries stop for good at a proxy's 502.
      source.onerror = () => {
        source.close();
        setOffline(true);
        retry = setTimeout(connect, RETRY_MS);
      };
    }
    connect();
    return () => {
      source.close();
      clearTimeout(retry);
    };
  }, [client, isVisible]);

  return <Context value={{ offline, typing }}>{children}</Context>;
}
