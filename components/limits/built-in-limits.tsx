import type { ReactNode } from "react";
import { TemplateInput } from "@/components/editor/template-input";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem, useWarnings } from "@/components/editor/use-problems";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { StringListInput } from "@/components/ui/string-list-input";
import { Switch } from "@/components/ui/switch";
import { isOn } from "@/lib/definition/schema/limits";
import { packs } from "@/lib/language/languages";
import { CostLine } from "./cost-line";
import { OutcomeFields } from "./outcome-fields";

export function BuiltInLimits() {
  const t = useMessages("limits").limits;
  const names = packs[useLanguage()].phrases.team.limitNames;
  const { draft, patch } = useDraft();
  const { focus = { enabled: false }, forbiddenTopics = { topics: [] } } = draft.limits;
  const scopeProblem = useProblem("limits.focus.scope");
  return (
    <Section title={t.title} description={`${t.description} ${t.scope}`}>
      {useWarnings("limits").map(({ message }) => (
        <Callout key={message} tone="warning">
          {message}
        </Callout>
      ))}
      <CostLine />
      <div className="panel divide-y">
        {(["claims", "prices"] as const).map((name) => {
          const limit = { ...draft.limits[name], enabled: isOn(draft.limits[name]) };
          return (
            <Limit
              key={name}
              name={names[name]}
              description={t[name]}
              isOn={limit.enabled}
              onSwitch={(enabled) => patch({ limits: { [name]: { ...limit, enabled } } })}
            >
              <OutcomeFields
                path={`limits.${name}`}
                limit={limit}
                placeholder={name === "claims" ? t.claimsMessage : undefined}
                onChange={(changed) => patch({ limits: { [name]: changed } })}
              />
            </Limit>
          );
        })}
        <Limit
          name={names.focus}
          description={t.focus}
          isOn={focus.enabled}
          onSwitch={(enabled) => patch({ limits: { focus: { ...focus, enabled } } })}
        >
          <Field optional label={t.focusScope} error={scopeProblem}>
            <TemplateInput
              multiline
              rows={1}
              placeholder={t.focusExample}
              value={focus.scope ?? ""}
              onChange={(scope) => patch({ limits: { focus: { ...focus, scope: scope || undefined } } })}
            />
          </Field>
          <OutcomeFields
            isReviewed
            path="limits.focus"
            limit={focus}
            onChange={(focus) => patch({ limits: { focus } })}
          />
        </Limit>
        <Limit name={names.forbiddenTopics} description={t.topics} isOn>
          <Field hideLabel label={t.topicsLabel} error={useProblem("limits.forbiddenTopics.topics")}>
            <StringListInput
              placeholder={t.topicExample}
              maxLength={200}
              value={forbiddenTopics.topics}
              onChange={(topics) => patch({ limits: { forbiddenTopics: { ...forbiddenTopics, topics } } })}
            />
          </Field>
          {forbiddenTopics.topics.length > 0 && (
            <OutcomeFields
              isReviewed
              path="limits.forbiddenTopics"
              limit={forbiddenTopics}
              onChange={(forbiddenTopics) => patch({ limits: { forbiddenTopics } })}
            />
          )}
        </Limit>
      </div>
    </Section>
  );
}

type Props = {
  name: string;
  description: string;
  isOn: boolean;
  onSwitch?: (isOn: boolean) => void;
  children: ReactNode;
};

function Limit({ name, description, isOn, onSwitch, children }: Props) {
  return (
    <fieldset aria-label={name} className="min-w-0 space-y-3 p-3">
      <div className="flex items-start gap-4">
        <div className="min-w-0 flex-1">
          <h3 className="font-medium">{name}</h3>
          <p className="text-[13px] text-muted">{description}</p>
        </div>
        {onSwitch && <Switch hideLabel label={name} checked={isOn} onCheckedChange={onSwitch} />}
      </div>
      {isOn && children}
    </fieldset>
  );
}
