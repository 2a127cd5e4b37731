import { useMutation } from "@tanstack/react-query";
import { useId } from "react";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { useChange } from "@/components/settings/use-resource";
import { useMe } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { Field, FieldError, FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { toast } from "@/components/ui/toast";
import { importedCardOn } from "@/lib/definition/edits/import-tools";
import { writes } from "@/lib/definition/schema/tool";
import { textsIn } from "@/lib/language/texts";
import type { ToolImport } from "@/lib/onboarding/tool-import/import-tools";
import { asCode } from "../key-field";
import { type Choices, credentialsToSend, neededCredentials, type StepProps, type Usable, unplaced } from "./choices";
import { Credentials } from "./credentials";

type Card = Usable & { isOn: boolean; question: string; error?: string };

function Cards({
  cards,
  onChange,
}: {
  cards: Card[];
  onChange: (source: string, card: Choices["cards"][string]) => void;
}) {
  const t = useMessages("toolsImport");
  const type = importedCardOn(useMe().data?.workspace.plan ?? "enterprise");
  return (
    <FieldGroup label={t.cards} hint={t.cardsHints[type]}>
      <ul className="panel divide-y">
        {cards.map(({ source, label, isOn, question, error }) => (
          <li key={source} className="space-y-1.5 p-3">
            <Checkbox label={label} checked={isOn} onCheckedChange={(on) => onChange(source, { isOn: on, question })} />
            {isOn && (
              <Field label={t.question({ label })} hideLabel className="pl-6.5" error={error}>
                <Input value={question} onChange={({ target }) => onChange(source, { isOn, question: target.value })} />
              </Field>
            )}
          </li>
        ))}
      </ul>
    </FieldGroup>
  );
}

export function ReviewStep({
  source,
  picked,
  choices,
  onChange,
  onClose,
  onBack,
}: StepProps & { picked: Usable[]; onBack: () => void }) {
  const t = useMessages("toolsImport");
  const { agentId, draft, perform } = useDraft();
  const change = useChange();
  const listId = useId();
  const isMcp = source === "mcp";
  const servers = [...new Set(picked[0]?.servers)];
  const server = isMcp ? choices.url : (choices.server ?? servers[0] ?? "");
  const credentials = choices.credentials ?? neededCredentials(picked);

  const save = useMutation({
    mutationFn: (body: ToolImport) => change(perform(() => api.post(`/agents/${agentId}/tool-imports`, body))),
    onSuccess() {
      toast(t.imported({ count: picked.length }));
      onClose();
    },
  });
  const cards = picked.map((candidate, index): Card => {
    // The customer reads it, so it is in the agent's language.
    const { isOn = true, question = textsIn(draft.language).starters.confirmTool({ label: candidate.label }) } =
      choices.cards[candidate.source] ?? {};
    const error = issueAt(save.error, `tools.${index}.confirm`);
    return { ...candidate, isOn: isOn && writes(candidate.tool), question, error };
  });
  const writing = cards.filter(({ tool }) => writes(tool));
  const tools = cards.map(({ tool, isOn, question }) => ({ tool, confirm: isOn ? question : undefined }));

  return (
    <Dialog
      open
      size="lg"
      title={t.reviewTitle}
      description={t.reviewIntro}
      onOpenChange={onClose}
      onSubmit={() => save.mutate({ server, credentials: credentialsToSend(credentials), tools })}
      footer={
        <>
          <div className="mr-auto self-center">
            <FieldError message={unplaced(save.error, isMcp ? /confirm$/ : /^(server|credentials)|confirm$/)} />
          </div>
          <Button onClick={onBack}>{t.back}</Button>
          <Button type="submit" variant="primary" loading={save.isPending}>
            {t.submit({ count: picked.length })}
          </Button>
        </>
      }
    >
      <p className="wrap-anywhere line-clamp-2 font-medium">{picked.map(({ label }) => label).join(" · ")}</p>
      {!isMcp && (
        <>
          <Field label={t.server} hint={t.serverHint} error={issueAt(save.error, "server")}>
            <Input
              {...asCode}
              inputMode="url"
              list={listId}
              placeholder={t.serverExample}
              value={server}
              onChange={({ target }) => onChange({ server: target.value })}
            />
            <datalist id={listId}>
              {servers.map((option) => (
                <option key={option} value={option} />
              ))}
            </datalist>
          </Field>
          <Credentials
            server={server}
            value={credentials}
            error={save.error}
            onChange={(value) => onChange({ credentials: value })}
          />
        </>
      )}
      {writing.length > 0 && (
        <Cards cards={writing} onChange={(key, card) => onChange({ cards: { ...choices.cards, [key]: card } })} />
      )}
    </Dialog>
  );
}
