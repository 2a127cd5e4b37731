import { useMutation } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import { leftOutOf, withLeftOut } from "@/lib/definition/source-pages";
import type { SourceView } from "@/lib/knowledge/sources/views";
import { shortAddress, useSourceRequest } from "./use-sources";

export function LeaveOut({ documentId, title }: { documentId: string; title: string }) {
  const t = useMessages("sources").pages.leaveOut;
  const { agentId, perform } = useDraft();
  const leave = useMutation({
    mutationFn: () => perform(() => api.delete(`/agents/${agentId}/documents/${documentId}`)),
  });
  return (
    <div className="flex max-w-1/2 shrink-0 flex-col items-end">
      <Button size="sm" aria-label={t.label({ title })} loading={leave.isPending} onClick={() => leave.mutate()}>
        {t.action}
      </Button>
      <FieldError message={leave.error?.message} />
    </div>
  );
}

/** Putting a page back reads the site again, since the page may have changed meanwhile. */
export function LeftOutList({ source }: { source: SourceView }) {
  const t = useMessages("sources").pages.putBack;
  const { agentId, draft, perform } = useDraft();
  const urls = leftOutOf(draft, source.id);
  const putBack = useSourceRequest(async (path, url: string) => {
    const others = urls.filter((other) => other !== url);
    // A patch merges, so only null takes a list away.
    const { leftOut } = withLeftOut(draft, source.id, others);
    const patch = { leftOut: leftOut ? { [source.id]: others.length > 0 ? others : null } : null };
    await perform(() => api.patch(`/agents/${agentId}`, patch));
    await api.post(`${path}/${source.id}/sync`);
  });
  return (
    <>
      <ul className="panel divide-y empty:hidden">
        {urls.map((url) => (
          <li key={url} className="flex items-center justify-between gap-3 p-3 text-[13px]">
            <span className="wrap-anywhere">{shortAddress(url)}</span>
            <Button
              size="sm"
              aria-label={t.label({ title: shortAddress(url) })}
              // A crawl that has begun may be past this page.
              disabled={putBack.isPending || source.status === "processing"}
              onClick={() => putBack.mutate(url)}
            >
              {t.action}
            </Button>
          </li>
        ))}
      </ul>
      <FieldError message={putBack.error?.message} />
    </>
  );
}
