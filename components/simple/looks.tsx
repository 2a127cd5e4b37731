import { Smile } from "lucide-react";
import { ColorField } from "@/components/appearance/color-field";
import { QuestionsField } from "@/components/appearance/questions-field";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { appearanceOf, starterFor } from "@/lib/definition/appearance";
import { catalogOf } from "@/lib/definition/procedures/catalog";
import { MAX_STARTERS } from "@/lib/definition/schema/definition";
import { setButton } from "@/lib/onboarding/simple/abilities";
import { Topic, useHasModel } from "./parts";
import { useErrors } from "./problems";

export function Looks() {
  const t = useMessages("simple").looks;
  const { draft, patch } = useDraft();
  const errorAt = useErrors();
  const { title, greeting = "" } = draft.widget;
  const shown = appearanceOf(draft);
  return (
    <Topic id="looks" icon={Smile} summary={shown.greeting}>
      <div className="space-y-4">
        <Field label={t.name} error={errorAt("name")}>
          <Input maxLength={200} value={draft.name} onChange={({ target }) => patch({ name: target.value })} />
        </Field>
        {/* Without a title of its own, the chat goes by the agent's name. */}
        {title !== undefined && (
          <Field label={t.chatTitle} error={errorAt("widget.title")}>
            <Input
              maxLength={200}
              placeholder={draft.name}
              value={title}
              onChange={({ target }) => patch({ widget: { title: target.value } })}
            />
          </Field>
        )}
        <ColorField value={shown.color} onChange={(color) => patch({ widget: { color } })} />
        <Field label={t.greeting} error={errorAt("widget.greeting")}>
          <Textarea
            rows={2}
            maxLength={4000}
            placeholder={shown.greeting}
            value={greeting}
            onChange={({ target }) => patch({ widget: { greeting: target.value || null } })}
          />
        </Field>
        <QuestionsField />
        <Buttons />
        <Field label={t.manner} hint={useHasModel() ? t.mannerHint : t.mannerNeedsModel} error={errorAt("prompt")}>
          <Textarea
            maxLength={50_000}
            value={draft.prompt}
            onChange={({ target }) => patch({ prompt: target.value })}
          />
        </Field>
      </div>
    </Topic>
  );
}

function Buttons() {
  const t = useMessages("simple").looks;
  const { draft, change } = useDraft();
  const shown = draft.widget.starters?.map(({ procedure }) => procedure) ?? [];
  const catalog = catalogOf(draft);
  if (catalog.length === 0) return null;
  return (
    <FieldGroup label={t.buttons}>
      {catalog.map(({ id }) => (
        <Checkbox
          key={id}
          label={starterFor(draft, id)?.label}
          checked={shown.includes(id)}
          disabled={!shown.includes(id) && shown.length >= MAX_STARTERS}
          onCheckedChange={(on) => change((now) => setButton(now, id, on))}
        />
      ))}
    </FieldGroup>
  );
}
