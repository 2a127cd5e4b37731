import { useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { countryOfZone } from "@/components/general/countries";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { agentHref } from "@/components/simple/mode";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ChoiceCards } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { QueryBoundary } from "@/components/ui/query-boundary";
import type { AgentView } from "@/lib/agents/agent-view";
import type { Language } from "@/lib/language/languages";
import type { TemplateView } from "@/lib/onboarding/templates/list-templates";
import type { Page } from "@/lib/protocol/conversation";
import { LanguageSelect } from "./language-select";

function useTemplates(language: Language) {
  return useQuery({
    queryKey: ["templates", language],
    queryFn: async () => (await api.get<Page<TemplateView>>(`/templates?language=${language}`)).data,
  });
}

/** `offer` is another way to create one. */
export function CreateAgentDialog({ onClose, offer }: { onClose: () => void; offer?: ReactNode }) {
  const t = useMessages("agents");
  const router = useRouter();
  const { simpleMode } = useSignedIn();
  const ownLanguage = useLanguage();
  const [name, setName] = useState("");
  const [language, setLanguage] = useState(ownLanguage);
  const [templateId, setTemplateId] = useState("blank");
  // Templates are described in the admin's language, but the agent is created from the one in its own.
  const described = useTemplates(ownLanguage);
  const written = useTemplates(language);
  const definition = written.data?.find(({ id }) => id === templateId)?.definition;

  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const create = useMutation({
    mutationFn: () =>
      api.post<AgentView>(`/agents?template=${templateId}`, {
        ...definition,
        name: name.trim() || definition?.name,
        timeZone,
        country: countryOfZone(timeZone),
      }),
    onSuccess: ({ id }) => router.push(agentHref(id, simpleMode)),
  });
  const error = create.error ?? (described.data && written.error);

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t.new}
      description={t.create.description}
      onSubmit={create.mutate}
      footer={
        <>
          <Button onClick={onClose}>{useMessages("ui").cancel}</Button>
          <Button type="submit" variant="primary" disabled={!definition} loading={create.isPending || create.isSuccess}>
            {t.create.submit}
          </Button>
        </>
      }
    >
      {offer}
      <div className="grid gap-4 sm:grid-cols-[1fr_11rem]">
        <Field label={t.create.name}>
          <Input
            maxLength={200}
            placeholder={definition?.name}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <Field label={t.create.language}>
          <LanguageSelect value={language} onChange={setLanguage} />
        </Field>
      </div>
      <QueryBoundary query={described}>
        {(templates) => (
          <ChoiceCards
            label={t.create.template}
            options={templates.map(({ id, name, description }) => ({ value: id, label: name, description }))}
            value={templateId}
            onChange={setTemplateId}
          />
        )}
      </QueryBoundary>
      {error && <Callout tone="danger">{error.message}</Callout>}
    </Dialog>
  );
}
