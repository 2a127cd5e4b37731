import Link from "next/link";
import { useMemo } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { FirstFew } from "@/components/ui/first-few";
import { usesTool } from "@/lib/definition/procedures/links";
import { useTool } from "./use-tool";

const NAMED_AT_FIRST = 6;

/** The instructions and the procedures that use the open tool. */
export function useToolUsers() {
  const { instructions, procedures } = useDraft().draft;
  const { id } = useTool().tool;
  return {
    instructions: instructions.filter(({ tools }) => tools.includes(id)),
    // Their bodies are long, and this is asked at every key.
    procedures: useMemo(() => procedures.filter((one) => !one.deletedAt && usesTool(one, id)), [procedures, id]),
  };
}

export function UsedBy() {
  const t = useMessages("tools");
  const { agentId } = useDraft();
  const links = Object.entries(useToolUsers()).flatMap(([tab, items]) =>
    items.map(({ id, name }) => ({ name, href: `/agents/${agentId}/${tab}?item=${id}` })),
  );
  if (links.length === 0) return null;
  return (
    <FirstFew items={links} count={NAMED_AT_FIRST}>
      {(shown) => (
        <p className="flex flex-wrap gap-x-3 gap-y-1 text-[13px] text-muted">
          {t.usedBy}
          {shown.map(({ name, href }) => (
            <Link key={href} href={href} prefetch={false} className="link wrap-anywhere">
              {name || t.untitled}
            </Link>
          ))}
        </p>
      )}
    </FirstFew>
  );
}
