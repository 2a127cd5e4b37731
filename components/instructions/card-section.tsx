import { X } from "lucide-react";
import { CardBuilder } from "@/components/cards/card-builder";
import { inputsOfTools } from "@/components/cards/card-inputs";
import { cardIcons } from "@/components/cards/card-types";
import { useDraft } from "@/components/editor/use-draft";
import { useAllMessages, useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Section } from "@/components/ui/section";
import { gatesOf } from "@/lib/definition/gates";
import { suppliedBy } from "@/lib/definition/schema/action";
import type { Instruction } from "@/lib/definition/schema/instruction";
import { textsIn } from "@/lib/language/texts";
import { toolNames, toolsOf } from "./guarded-tools";
import { useInstruction } from "./use-instruction";

export function CardSection({ instruction }: { instruction: Instruction }) {
  const t = useMessages("instructions");
  const allMessages = useAllMessages();
  const { draft } = useDraft();
  const { path, lastActive, update, removeCard } = useInstruction(instruction);
  const { id, action } = instruction;
  const tools = toolsOf(draft, instruction);
  const sequences = tools.map((tool) => ({ tool, gates: gatesOf(draft, tool.id) }));
  const asked = sequences
    .flatMap(({ gates }) => gates)
    .flatMap((gate) => (gate.id === id ? [] : suppliedBy(gate.action)));
  const inputs = inputsOfTools(tools, textsIn(draft.language).starters.yesNo).map((input) => ({
    ...input,
    askedElsewhere: asked.includes(input.name),
  }));
  const remove = action && (
    <Button size="sm" icon={X} onClick={removeCard}>
      {t.card.remove}
    </Button>
  );

  return (
    <Section title={t.card.title} description={t.card.description} action={remove}>
      {action || tools.length > 0 ? (
        <CardBuilder
          action={action}
          onChange={(changed) => update({ action: changed })}
          path={`${path}.action`}
          inputs={inputs}
        />
      ) : (
        <Callout>{t.card.needsTool}</Callout>
      )}
      {sequences
        .filter(({ gates }) => gates.some((gate) => gate.id !== id))
        .map(({ tool, gates }) => (
          <div key={tool.id} className="space-y-1.5 text-[13px] text-muted">
            <p>{t.card.order({ tool: toolNames([tool], allMessages) })}</p>
            <ol className="flex flex-wrap gap-1.5">
              {gates.map((gate, index) => (
                <li key={gate.id} className="max-w-full">
                  <Badge tone={gate.id === id ? "accent" : "neutral"} icon={cardIcons[gate.action.type]}>
                    {index + 1}. {gate.name || t.untitled}
                  </Badge>
                </li>
              ))}
            </ol>
          </div>
        ))}
      {lastActive && <Callout>{t.lastCard({ tools: lastActive })}</Callout>}
    </Section>
  );
}
