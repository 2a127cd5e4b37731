import { LanguageSelect } from "@/components/agents/language-select";
import { ColorField } from "@/components/appearance/color-field";
import { QuestionsField } from "@/components/appearance/questions-field";
import { useDraft } from "@/components/editor/use-draft";
import { languageNames } from "@/components/i18n/use-format";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Reasons } from "@/components/simple/calls";
import { HoursFields, useHoursSummary } from "@/components/simple/hours";
import { Fold, Option, useHasModel } from "@/components/simple/parts";
import { useErrors } from "@/components/simple/problems";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { appearanceOf } from "@/lib/definition/appearance";
import { textsIn } from "@/lib/language/texts";
import { abilities, hasAbility } from "@/lib/onboarding/simple/abilities";
import { type StartingPoint, startingPoints } from "@/lib/onboarding/start/views";
import { Screen } from "./screen";
import { SiteStatus } from "./site-status";
import type { Proposal } from "./use-start";

type Props = { proposal: Proposal };

export function AbilitiesScreen({ proposal }: Props) {
  const t = useMessages("start").abilities;
  const { does } = useMessages("simple");
  const { trades } = textsIn(useLanguage());
  const { draft } = useDraft();
  const { mutate: revise, isPending, variables } = proposal.revise;
  const chosen = isPending ? variables : undefined;
  return (
    <Screen step={2} title={t.title} description={t.description}>
      <SiteStatus />
      <Field label={t.kind}>
        <Select
          value={chosen?.template ?? proposal.latest?.template ?? "blank"}
          onChange={({ target }) => revise({ template: target.value as StartingPoint })}
        >
          {startingPoints.map((id) => (
            <option key={id} value={id}>
              {id === "blank" ? t.other : trades[id].name}
            </option>
          ))}
        </Select>
      </Field>
      <div className="panel divide-y p-3">
        <Option {...does.answer} />
        {abilities.map((ability) => (
          <Option
            key={ability}
            {...does[ability]}
            on={chosen?.abilities?.[ability] ?? hasAbility(draft, ability)}
            onSwitch={(on) => revise({ abilities: { [ability]: on } })}
          />
        ))}
        <Option title={does.handoff.title} hint={t.handoffHint} />
      </div>
      <Section title={t.proposed} description={proposal.isWording ? t.wording : t.proposedHint}>
        <Introduction proposal={proposal} />
        <Details proposal={proposal} />
      </Section>
    </Screen>
  );
}

function Introduction({ proposal }: Props) {
  const t = useMessages("start").abilities;
  const { draft, patch } = useDraft();
  const errorAt = useErrors();
  const shown = appearanceOf(draft);
  return (
    <>
      <div className="grid @md:grid-cols-[1fr_11rem] gap-4">
        <Field label={t.name} error={errorAt("name")}>
          <Input
            maxLength={200}
            value={draft.name}
            onChange={({ target }) => patch({ name: target.value })}
            // The greeting follows the name.
            onBlur={() => proposal.revise.mutate({})}
          />
        </Field>
        <ColorField value={shown.color} onChange={(color) => patch({ widget: { color } })} />
      </div>
      <Field label={useMessages("simple").looks.greeting} error={errorAt("widget.greeting")}>
        <Textarea
          rows={2}
          maxLength={4000}
          placeholder={shown.greeting}
          value={draft.widget.greeting ?? ""}
          onChange={({ target }) => patch({ widget: { greeting: target.value || null } })}
        />
      </Field>
      <QuestionsField />
    </>
  );
}

function Details({ proposal }: Props) {
  const t = useMessages("start").abilities;
  const { calls, hours, looks } = useMessages("simple");
  const { draft, patch } = useDraft();
  const errorAt = useErrors();
  const { reasons } = draft.handoff;
  return (
    <div className="space-y-2">
      <Fold
        title={calls.title}
        hint={[calls.asked, ...reasons.map(({ name }) => name)].join(" · ")}
        hasProblem={Boolean(errorAt("handoff.reasons"))}
      >
        <Reasons />
      </Fold>
      <Fold title={hours.title} hint={useHoursSummary()} hasProblem={Boolean(errorAt("handoff.hours"))}>
        <HoursFields />
      </Fold>
      <Fold title={t.language} hint={languageNames[draft.language]}>
        <Field hideLabel label={t.language}>
          <LanguageSelect value={draft.language} onChange={(language) => proposal.revise.mutate({ language })} />
        </Field>
      </Fold>
      {useHasModel() && (
        <Fold title={looks.manner} hint={draft.prompt} hasProblem={Boolean(errorAt("prompt"))}>
          <Field hideLabel label={looks.manner} hint={looks.mannerHint} error={errorAt("prompt")}>
            <Textarea
              maxLength={50_000}
              value={draft.prompt}
              onChange={({ target }) => patch({ prompt: target.value })}
            />
          </Field>
        </Fold>
      )}
    </div>
  );
}
