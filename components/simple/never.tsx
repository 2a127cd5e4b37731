import { ShieldCheck } from "lucide-react";
import { useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { StringListInput } from "@/components/ui/string-list-input";
import { Textarea } from "@/components/ui/textarea";
import { isOn } from "@/lib/definition/schema/limits";
import { NamedSentence } from "./named-sentence";
import { FoldList, Option, Topic, useHasModel, WithoutModel } from "./parts";
import { useErrors } from "./problems";

const actions = ["fix", "replace", "handoff"] as const;

export function Never() {
  const t = useMessages("simple").never;
  const { draft, patch } = useDraft();
  const errorAt = useErrors();
  const { limits } = draft;
  const { focus = { enabled: false }, forbiddenTopics = { topics: [] }, rules = [] } = limits;
  const checks = ["prices", "claims"] as const;
  const summary = [
    ...checks.flatMap((name) => (isOn(limits[name]) ? t[name].title : [])),
    ...(focus.enabled ? [t.focus.title] : []),
    ...forbiddenTopics.topics,
    ...rules.flatMap(({ name }) => name || []),
  ];
  return (
    <Topic id="never" icon={ShieldCheck} summary={summary.join(" · ") || t.none}>
      <section className="divide-y">
        {checks.map((name) => (
          <Option
            key={name}
            {...t[name]}
            on={isOn(limits[name])}
            onSwitch={(enabled) => patch({ limits: { [name]: { ...limits[name], enabled } } })}
          />
        ))}
      </section>
      <Section title={t.own} description={useHasModel() && t.ownHint}>
        <WithoutModel>{t.needsModel}</WithoutModel>
        <Option
          {...t.focus}
          on={focus.enabled}
          onSwitch={(enabled) => patch({ limits: { focus: { ...focus, enabled } } })}
        >
          <Field optional label={t.scope} error={errorAt("limits.focus.scope")}>
            <Textarea
              rows={1}
              maxLength={4000}
              value={focus.scope ?? ""}
              onChange={({ target }) => patch({ limits: { focus: { ...focus, scope: target.value || undefined } } })}
            />
          </Field>
        </Option>
        <Field label={t.topics} error={errorAt("limits.forbiddenTopics.topics")}>
          <StringListInput
            maxLength={200}
            placeholder={t.topicExample}
            value={forbiddenTopics.topics}
            onChange={(topics) => patch({ limits: { forbiddenTopics: { ...forbiddenTopics, topics } } })}
          />
        </Field>
        <Rules />
      </Section>
    </Topic>
  );
}

function Rules() {
  const t = useMessages("simple").never;
  const { store } = useDraftStore();
  const { patch } = useDraft();
  return (
    <FoldList
      path="limits.rules"
      read={() => store.getState().draft.limits.rules ?? []}
      onChange={(rules) => patch({ limits: { rules } })}
      blank={{ name: "", rule: "" }}
      addLabel={t.add}
      hintOf={({ rule }) => rule}
    >
      {({ name, rule, action = "fix" }, change, errorAt) => (
        <>
          <NamedSentence
            sentence={{ label: t.rule, example: t.ruleExample, value: rule, error: errorAt("rule") }}
            name={{ label: t.name, example: t.nameExample, value: name, error: errorAt("name") }}
            onChange={(rule, name) => change({ rule, name })}
          />
          <Field label={t.action}>
            <Select
              value={action}
              onChange={({ target }) => change({ action: actions.find((one) => one === target.value) })}
            >
              {actions.map((one) => (
                <option key={one} value={one}>
                  {t.actions[one]}
                </option>
              ))}
            </Select>
          </Field>
        </>
      )}
    </FoldList>
  );
}
