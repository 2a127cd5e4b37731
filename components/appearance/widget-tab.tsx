"use client";

import { useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { StringListInput } from "@/components/ui/string-list-input";
import { Textarea } from "@/components/ui/textarea";
import { appearanceOf } from "@/lib/definition/appearance";
import { ColorField } from "./color-field";
import { IdentitySection } from "./identity-section";
import { QuestionsField } from "./questions-field";
import { StartersSection, StartLinkSection } from "./starters-section";

const LOCAL = /^(localhost|[\d.]+|\[.+\])$/;

/** The origin that a browser would report for whatever address was pasted, if it is one. */
export function toOrigin(text: string): string | undefined {
  if (text === "*") return text;
  const hasScheme = text.includes("://");
  const address = hasScheme ? text : `http://${text}`;
  if (!URL.canParse(address)) return undefined;
  const { protocol, hostname, host, username, origin } = new URL(address);
  const isLocal = LOCAL.test(hostname);
  if (!/^https?:$/.test(protocol) || username || !/^[\w.:[\]-]+$/.test(hostname)) return undefined;
  if (hasScheme || isLocal) return origin;
  return hostname.includes(".") ? new URL(`https://${host}`).origin : undefined;
}

export const snippetOf = (serverUrl: string, agentId: string) =>
  `<script src="${serverUrl}/widget.js" data-agent="${agentId}" async></script>`;

export function WidgetTab({ serverUrl }: { serverUrl: string }) {
  return (
    <>
      <Look />
      <StartersSection />
      <Install serverUrl={serverUrl} />
      <StartLinkSection />
      <IdentitySection />
    </>
  );
}

function Look() {
  const t = useMessages("appearance");
  const { draft, patch } = useDraft();
  const shown = appearanceOf(draft);
  return (
    <Section title={t.look} description={t.lookDescription}>
      <div className="grid @lg:grid-cols-[1fr_12rem] gap-4">
        <Field label={t.title} error={useProblem("widget.title")}>
          <Input
            placeholder={shown.title}
            value={draft.widget.title ?? ""}
            onChange={(event) => patch({ widget: { title: event.target.value || null } })}
          />
        </Field>
        <ColorField value={shown.color} onChange={(color) => patch({ widget: { color } })} />
      </div>
      <Field label={t.greeting} hint={t.greetingHint} error={useProblem("widget.greeting")}>
        <Textarea
          rows={2}
          placeholder={shown.greeting}
          value={draft.widget.greeting ?? ""}
          onChange={(event) => patch({ widget: { greeting: event.target.value || null } })}
        />
      </Field>
      <QuestionsField />
    </Section>
  );
}

export function Install({ serverUrl }: { serverUrl: string }) {
  const t = useMessages("appearance");
  const { agentId, draft, patch } = useDraft();
  const { publishedVersion } = useDraftStore().saved;
  const origins = draft.widget.allowedOrigins;

  function parse(text: string) {
    const entries = text.split(/[,;]?\s+|,(?=https?:)/).filter(Boolean);
    const wrong = entries.find((entry) => !toOrigin(entry));
    return wrong ? { error: t.originError({ text: wrong }) } : entries.flatMap((entry) => toOrigin(entry) ?? []);
  }

  return (
    <Section title={t.install} description={t.installDescription}>
      <Field label={t.origins} hint={t.originsHint} error={useProblem("widget.allowedOrigins")}>
        <StringListInput
          placeholder="www.example.com"
          value={origins}
          parse={parse}
          onChange={(allowedOrigins) => patch({ widget: { allowedOrigins } })}
        />
      </Field>
      {origins.length === 0 && <Callout tone="warning">{t.noOrigins}</Callout>}
      {origins.includes("*") && <Callout tone="warning">{t.anyOrigin}</Callout>}
      <CopyField
        label={t.snippet}
        hint={publishedVersion === null ? `${t.snippetHint} ${t.unpublished}` : t.snippetHint}
        value={snippetOf(serverUrl, agentId)}
      />
    </Section>
  );
}
