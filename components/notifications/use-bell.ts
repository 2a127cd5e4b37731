import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api } from "@/components/api/api";
import { inTabWorkspace, tabWorkspace } from "@/components/api/tab-workspace";
import { toast } from "@/components/ui/toast";
import type { BellNotification, BellState } from "@/lib/notifications/views";
import { inOneTab } from "./in-one-tab";

const RECONNECT_MS = 5000;
const queryKey = ["bell"];

function listen(onBell: (bell: BellState) => void): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout>;
  function connect() {
    source = new EventSource(inTabWorkspace("/api/v1/notifications/events"));
    source.addEventListener("bell", ({ data }) => onBell(JSON.parse(data)));
    // The browser gives up on any error page, which is what a proxy answers during a restart.
    source.onerror = () => {
      if (source.readyState === EventSource.CLOSED) timer = setTimeout(connect, RECONNECT_MS);
    };
  }
  connect();
  return () => {
    clearTimeout(timer);
    source.close();
  };
}

/** The member's notifications, live. `onArrive` is called in one tab only, and never for what was there at the start. */
export function useBell(onArrive: (notification: BellNotification) => void) {
  const client = useQueryClient();
  const query = useQuery({ queryKey, queryFn: () => api.get<BellState>("/notifications") });
  const arrive = useEffectEvent(onArrive);

  useEffect(() => {
    const unmounted = new AbortController();
    // Only the tabs of one workspace share a bell.
    const name = `cauce-bell:${tabWorkspace()}`;
    const tabs = new BroadcastChannel(name);
    let heard: BellState | undefined;
    function show(bell: BellState) {
      heard = bell;
      // Cancel any request in flight, whose answer would overwrite this newer state.
      void client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, bell);
    }
    function receive(bell: BellState) {
      const before = heard ?? client.getQueryData<BellState>(queryKey);
      show(bell);
      tabs.postMessage(bell);
      if (!before) return;
      const fresh = bell.data.filter(({ id, read }) => !read && !before.data.some((known) => known.id === id));
      for (const notification of fresh.slice(0, 3).reverse()) arrive(notification);
    }
    tabs.onmessage = ({ data }) => show(data);
    inOneTab(name, () => listen(receive), unmounted.signal);
    return () => {
      unmounted.abort();
      tabs.close();
    };
  }, [client]);

  const { mutate: markRead } = useMutation({
    mutationFn: (which: { conversationId?: string }) => api.post("/notifications/read", which),
    onSuccess: () => client.invalidateQueries({ queryKey }),
    // Marking one conversation is automatic and is retried when it is next opened, so only "mark all" reports a
    // failure.
    onError: (error, { conversationId }) => conversationId || toast(error.message, { tone: "danger" }),
  });
  return { query, markRead };
}
