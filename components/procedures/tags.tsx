import { FileText, ListOrdered, Sparkles } from "lucide-react";
import { estimateTokenCount } from "tokenx";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { isAlwaysLoaded, isSubProcedure } from "@/lib/definition/procedures/catalog";
import { needsModel } from "@/lib/definition/procedures/cost";
import type { Definition } from "@/lib/definition/schema/definition";
import type { FreeProcedure, Procedure } from "@/lib/definition/schema/procedure";

export const typeIcons = { structured: ListOrdered, free: FileText };

const counted = new WeakMap<FreeProcedure, number>();

function tokensOf(procedure: FreeProcedure): number {
  const tokens = counted.get(procedure) ?? estimateTokenCount(procedure.body);
  counted.set(procedure, tokens);
  return tokens;
}

export type TagValues = { type: Procedure["type"]; isSub: boolean; tokens?: number; lacksModel: boolean };

/** Tokens are counted in the saved text, so that a long one is not counted again at every key. */
export function tagsOf(procedure: Procedure, draft: Definition, saved: Definition, isBasic: boolean): TagValues {
  const stored = saved.procedures.find(({ id }) => id === procedure.id);
  return {
    type: procedure.type,
    isSub: isSubProcedure(procedure),
    tokens: isAlwaysLoaded(procedure) ? tokensOf(stored?.type === "free" ? stored : procedure) : undefined,
    lacksModel: isBasic && needsModel(draft, procedure),
  };
}

export function Tags({ type, isSub, tokens, lacksModel }: TagValues) {
  const t = useMessages("procedures");
  const format = useFormat();
  return (
    <>
      <Badge icon={typeIcons[type]}>{t.types[type].label}</Badge>
      {isSub && <Badge>{t.sub}</Badge>}
      {tokens !== undefined && (
        <>
          <Badge tone="accent">{t.modes.always}</Badge>
          <Badge tone="accent">{t.tokens({ count: format.number(tokens) })}</Badge>
        </>
      )}
      {lacksModel && (
        <Badge tone="warning" icon={Sparkles}>
          {t.needsModel}
        </Badge>
      )}
    </>
  );
}
