import { BellRing } from "lucide-react";
import { useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { useResource } from "@/components/settings/use-resource";
import { useSignedIn } from "@/components/shell/use-me";
import { ButtonLink } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Textarea } from "@/components/ui/textarea";
import { packs } from "@/lib/language/languages";
import type { PreferencesView } from "@/lib/notifications/views";
import { NamedSentence } from "./named-sentence";
import { FoldList, Topic, WithoutModel } from "./parts";
import { useErrors } from "./problems";

export function Calls() {
  const t = useMessages("simple").calls;
  const { draft, patch } = useDraft();
  const { reasons, message = "" } = draft.handoff;
  const summary = [t.asked, ...reasons.map(({ name }) => name)].filter(Boolean).join(" · ");
  return (
    <Topic id="calls" icon={BellRing} summary={summary}>
      <Section title={t.reasons} description={t.reasonsHint}>
        <WithoutModel>{t.withoutModel}</WithoutModel>
        <Reasons />
        <Field label={t.message} error={useErrors()("handoff.message")}>
          <Textarea
            rows={2}
            maxLength={4000}
            placeholder={packs[draft.language].phrases.customer.handoffNotice}
            value={message}
            onChange={({ target }) => patch({ handoff: { message: target.value || null } })}
          />
        </Field>
      </Section>
      <Notices />
    </Topic>
  );
}

export function Reasons() {
  const t = useMessages("simple").calls;
  const { store } = useDraftStore();
  const { patch } = useDraft();
  return (
    <FoldList
      path="handoff.reasons"
      read={() => store.getState().draft.handoff.reasons}
      onChange={(reasons) => patch({ handoff: { reasons } })}
      blank={{ name: "", when: "" }}
      addLabel={t.add}
      hintOf={({ when }) => when}
    >
      {({ name, when, message = "" }, change, errorAt) => (
        <>
          <NamedSentence
            sentence={{ label: t.when, example: t.whenExample, value: when, error: errorAt("when") }}
            name={{ label: t.name, example: t.nameExample, value: name, error: errorAt("name") }}
            onChange={(when, name) => change({ when, name })}
          />
          <Field optional label={t.ownMessage} error={errorAt("message")}>
            <Textarea
              rows={1}
              maxLength={4000}
              value={message}
              onChange={({ target }) => change({ message: target.value || undefined })}
            />
          </Field>
        </>
      )}
    </FoldList>
  );
}

export function Notices() {
  const t = useMessages("simple").calls;
  const { email } = useSignedIn().user;
  const { data } = useResource<PreferencesView>("/notifications/preferences");
  if (!data) return null;
  const { handoff, emailAvailable } = data;
  const places = [handoff.dashboard && t.bell, emailAvailable && handoff.email && t.email({ email })].filter(Boolean);
  const lines = [...(places.length > 0 ? places : [t.nowhere]), ...(emailAvailable ? [] : [t.noEmail])];
  return (
    <Section
      title={t.notices}
      description={lines.join(" ")}
      action={<ButtonLink href="/settings/notifications">{t.changeNotices}</ButtonLink>}
    />
  );
}
