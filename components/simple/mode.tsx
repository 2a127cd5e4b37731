import { useMutation, useQueryClient } from "@tanstack/react-query";
import { LayoutList, SlidersHorizontal } from "lucide-react";
import { usePathname } from "next/navigation";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { ButtonLink } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import type { Me } from "@/lib/workspaces/views";

/** Where an agent opens. Opening its simple page is what puts a person in simple mode. */
export const agentHref = (agentId: string, simpleMode: boolean): string =>
  `/agents/${agentId}/${simpleMode ? "simple" : "general"}`;

/** Results belong to both modes, so there the person's choice decides. */
export function useIsSimplePage(): boolean {
  const page = usePathname().split("/")[3];
  const { simpleMode } = useSignedIn();
  return page === "simple" || (page === "results" && simpleMode);
}

export function useChooseMode() {
  const client = useQueryClient();
  return useMutation({
    // One scope sends quick changes in order.
    scope: { id: "mode" },
    mutationFn: (simpleMode: boolean) => api.put("/me/mode", { simpleMode }),
    onMutate: (simpleMode) => client.setQueryData<Me>(["me"], (me) => me && { ...me, simpleMode }),
    // An answer that was already on its way would bring the old mode back.
    onSettled: () => client.invalidateQueries({ queryKey: ["me"] }),
    onError: (error) => toast(error.message, { tone: "danger" }),
  }).mutate;
}

export function ToSimple() {
  const t = useMessages("simple").mode;
  return (
    <ButtonLink
      href={agentHref(useDraft().agentId, true)}
      variant="ghost"
      size="sm"
      icon={LayoutList}
      aria-label={t.simple}
    >
      <span className="sm:hidden">{t.short}</span>
      <span className="max-sm:hidden">{t.simple}</span>
    </ButtonLink>
  );
}

export function ToAdvanced() {
  const t = useMessages("simple").mode;
  const choose = useChooseMode();
  const href = agentHref(useDraft().agentId, false);
  return (
    <ButtonLink href={href} variant="ghost" size="sm" icon={SlidersHorizontal} onClick={() => choose(false)}>
      {t.advanced}
    </ButtonLink>
  );
}
