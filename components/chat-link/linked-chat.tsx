"use client";

import { useQuery } from "@tanstack/react-query";
import { Link2Off } from "lucide-react";
import { useSyncExternalStore } from "react";
import { useIsDark } from "@/components/i18n/preferences";
import { useMessages } from "@/components/i18n/use-messages";
import { useEmbed } from "@/components/test-chat/use-embed";
import { useMounted } from "@/components/test-chat/use-mounted";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import type { EmbedModule } from "@/lib/protocol/embed";
import { type OpenedLink, openLink } from "./open-link";

function onHashChange(listener: () => void) {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** The conversation that an emailed link opens, in the real widget. Its token is the address's fragment. */
export function LinkedChat() {
  const t = useMessages("chatLink");
  const token = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => "",
  );
  const embed = useEmbed();
  const opened = useQuery({
    queryKey: ["chat-link", token],
    queryFn: () => openLink(token).catch(() => Promise.reject(new Error(t.unreachable))),
    staleTime: "static",
  });
  return (
    <main className="mx-auto grid h-dvh max-w-2xl grid-cols-1 grid-rows-1 items-center sm:py-6">
      <QueryBoundary query={opened} className="m-6">
        {(link) =>
          link ? (
            <QueryBoundary query={embed} className="m-6">
              {(module) => <Chat key={token} embed={module} link={link} />}
            </QueryBoundary>
          ) : (
            <div className="m-6">
              <EmptyState icon={Link2Off} title={t.gone} description={t.goneHint} />
            </div>
          )
        }
      </QueryBoundary>
    </main>
  );
}

function Chat({ embed, link }: { embed: EmbedModule; link: OpenedLink }) {
  const host = useMounted(embed.mountChat, { ...link, dark: useIsDark() });
  return (
    <>
      <h1 className="sr-only">{link.appearance.title}</h1>
      <div ref={host} className="h-full overflow-hidden border-line sm:rounded-2xl sm:border" />
    </>
  );
}
