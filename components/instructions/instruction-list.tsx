import { ListChecks, Plus } from "lucide-react";
import Link from "next/link";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { SortableList } from "@/components/ui/sortable-list";
import { newId } from "@/lib/definition/new-id";
import { plans } from "@/lib/definition/plans";
import type { Instruction } from "@/lib/definition/schema/instruction";
import { textsIn } from "@/lib/language/texts";
import { InstructionRow } from "./instruction-row";

export function InstructionList({ onOpen, focusOn }: { onOpen: (id: string) => void; focusOn: string | null }) {
  const t = useMessages("instructions");
  const { draft, addItem, reorderItems } = useDraft();
  const problem = useProblem("instructions", { exact: true });
  const limit = plans[useMe().data?.workspace.plan ?? "enterprise"].instructions ?? Number.POSITIVE_INFINITY;
  const isFull = draft.instructions.length >= limit;
  const example = textsIn(draft.language).starters.instruction;

  function add(start: Partial<Instruction> = {}) {
    const id = newId("ins");
    addItem("instructions", {
      id,
      name: "",
      content: "",
      enabled: true,
      trigger: "INTENT",
      examples: [],
      tools: [],
      ...start,
    });
    onOpen(id);
  }

  const addButton = (
    <Button variant="primary" icon={Plus} disabled={isFull} onClick={() => add()}>
      {t.add}
    </Button>
  );
  const planLink = (
    <Link href="/settings/plan" className="link">
      {t.seePlan}
    </Link>
  );

  return (
    <Section title={t.title} description={t.description} action={addButton}>
      {(problem || isFull) && (
        <Callout tone={problem ? "danger" : "neutral"} action={isFull && planLink}>
          {problem ?? t.planFull({ limit })}
        </Callout>
      )}
      {draft.instructions.length === 0 ? (
        <EmptyState
          icon={ListChecks}
          title={t.empty.title}
          description={t.empty.description}
          action={<Button onClick={() => add(example)}>{t.empty.use}</Button>}
        >
          <dl className="panel grid grid-cols-[auto_1fr] gap-x-4 gap-y-2 p-3 text-left text-[13px]">
            <dt className="text-muted">{t.empty.when}</dt>
            <dd>{example.condition}</dd>
            <dt className="text-muted">{t.empty.does}</dt>
            <dd>{example.content}</dd>
          </dl>
        </EmptyState>
      ) : (
        <SortableList
          label={t.title}
          items={draft.instructions}
          nameOf={({ name }) => name || t.untitled}
          onReorder={(ids) => reorderItems("instructions", ids)}
        >
          {(instruction, handle) => (
            <InstructionRow
              instruction={instruction}
              handle={handle}
              focused={instruction.id === focusOn}
              onOpen={() => onOpen(instruction.id)}
            />
          )}
        </SortableList>
      )}
    </Section>
  );
}
