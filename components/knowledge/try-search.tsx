import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Input } from "@/components/ui/input";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { revealResult } from "@/components/ui/reveal";
import { Section } from "@/components/ui/section";
import type { DocumentView, Hit } from "@/lib/knowledge/views";
import type { Page } from "@/lib/protocol/conversation";
import { knowledgeHref } from "./use-send-document";

export function TrySearch({ documents }: { documents: DocumentView[] }) {
  const t = useMessages("knowledge").search;
  const { agentId, revision } = useDraft();
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState("");
  const ready = documents.flatMap(({ status, revisionId }) => (status === "ready" ? revisionId : [])).join();
  const search = useQuery({
    queryKey: ["agents", agentId, "search", asked, ready, revision],
    queryFn: () => api.get<Page<Hit>>(`/agents/${agentId}/search?${new URLSearchParams({ q: asked })}`),
    enabled: asked !== "",
    gcTime: 0,
  });

  return (
    <Section title={t.title} description={t.hint}>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(typed.trim());
        }}
      >
        <Input
          type="search"
          aria-label={t.label}
          maxLength={1000}
          placeholder={t.example}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" icon={Search}>
          {t.action}
        </Button>
      </form>
      <div aria-live="polite">
        {asked && (
          <QueryBoundary query={search}>
            {({ data }) =>
              data.length === 0 ? (
                <div ref={revealResult} className="scroll-mb-4">
                  <Callout>{t.nothing}</Callout>
                </div>
              ) : (
                <ol ref={revealResult} aria-label={t.results} className="panel scroll-mt-16 scroll-mb-4 divide-y">
                  {data.map(({ documentId, title, text }, rank) => (
                    <li key={rank} className="wrap-anywhere p-3 text-[13px]">
                      <Link
                        href={knowledgeHref(agentId, documentId)}
                        className="font-medium text-accent-ink text-xs hover:underline"
                      >
                        {title}
                      </Link>
                      <p className="mt-1 whitespace-pre-line">{text}</p>
                    </li>
                  ))}
                </ol>
              )
            }
          </QueryBoundary>
        )}
      </div>
    </Section>
  );
}
