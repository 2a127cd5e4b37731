import { ArrowLeft, Trash2 } from "lucide-react";
import { useEffect, useRef } from "react";
import { TemplateField } from "@/components/cards/template-field";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ChoiceCards } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { StringListInput } from "@/components/ui/string-list-input";
import { Switch } from "@/components/ui/switch";
import type { Instruction } from "@/lib/definition/schema/instruction";
import { CardSection } from "./card-section";
import { ToolPicker } from "./tool-picker";
import { triggerIcons, triggers } from "./triggers";
import { useInstruction } from "./use-instruction";

export function InstructionEditor({ instruction, onClose }: { instruction: Instruction; onClose: () => void }) {
  const t = useMessages("instructions");
  const { name, path, needsModel, switchedOff, update, remove } = useInstruction(instruction);
  const refusal = useProblem(path, { exact: true });
  const examplesProblem = useProblem(`${path}.examples`);

  // Focus the name only when it is blank, and otherwise the back button, so a phone's keyboard does not open
  // needlessly.
  const back = useRef<HTMLButtonElement>(null);
  const nameInput = useRef<HTMLInputElement>(null);
  useEffect(() => (nameInput.current?.value ? back : nameInput).current?.focus(), []);

  function removeAndClose() {
    onClose();
    remove();
  }

  return (
    <>
      <div className="-mt-2 mb-4 flex items-center gap-2">
        <Button ref={back} variant="ghost" size="sm" icon={ArrowLeft} className="mr-auto -ml-2" onClick={onClose}>
          {t.back}
        </Button>
        <Switch label={t.active} checked={instruction.enabled} onCheckedChange={(enabled) => update({ enabled })} />
        <IconButton icon={Trash2} size="sm" label={t.delete({ name })} onClick={removeAndClose} />
      </div>
      <Section title={name}>
        {refusal && <Callout tone="danger">{refusal}</Callout>}
        {switchedOff && <Callout tone="warning">{t.unavailable({ tools: switchedOff })}</Callout>}
        <Field label={t.name} error={useProblem(`${path}.name`)}>
          <Input
            ref={nameInput}
            value={instruction.name}
            maxLength={200}
            placeholder={t.namePlaceholder}
            onChange={(event) => update({ name: event.target.value })}
          />
        </Field>
        <ChoiceCards
          label={t.when}
          value={instruction.trigger}
          options={triggers.map((value) => ({ value, icon: triggerIcons[value], ...t.triggers[value] }))}
          onChange={(trigger) => update({ trigger })}
        />
        {instruction.trigger === "INTENT" && (
          <>
            <TemplateField
              label={t.condition}
              placeholder={t.conditionPlaceholder}
              path={`${path}.condition`}
              value={instruction.condition ?? ""}
              onChange={(condition) => update({ condition })}
            />
            <Field optional label={t.examples} hint={t.examplesHint} error={examplesProblem}>
              <StringListInput
                value={instruction.examples}
                maxLength={1000}
                placeholder={t.examplesPlaceholder}
                onChange={(examples) => update({ examples })}
              />
            </Field>
          </>
        )}
        <TemplateField
          multiline
          rows={4}
          maxLength={undefined}
          label={t.content}
          hint={t.contentHint}
          path={`${path}.content`}
          value={instruction.content}
          onChange={(content) => update({ content })}
        />
      </Section>
      <Section title={t.tools.title} description={t.tools.description}>
        <ToolPicker chosen={instruction.tools} path={`${path}.tools`} onChange={(tools) => update({ tools })} />
      </Section>
      <CardSection instruction={instruction} />
      {needsModel && (
        <Callout tone="warning" title={t.needsModel}>
          {t.needsModelWhy}
        </Callout>
      )}
    </>
  );
}
