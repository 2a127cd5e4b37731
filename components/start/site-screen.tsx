import { useMutation, useQueryClient } from "@tanstack/react-query";
import { PenLine } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { CreateAgentDialog } from "@/components/agents/create-agent-dialog";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { useDraft } from "@/components/editor/use-draft";
import { countryOfZone } from "@/components/general/countries";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { WriteDialog } from "@/components/knowledge/document-dialogs";
import { FileButton, UploadList } from "@/components/knowledge/uploads";
import { useUploads } from "@/components/knowledge/use-uploads";
import { OwnDocuments } from "@/components/simple/knows";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Field, FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { Start } from "@/lib/onboarding/start/views";
import { Screen, wide } from "./screen";
import { SiteStatus } from "./site-status";
import { type Proposal, showStep, startQuery, useSite } from "./use-start";

/** What the owner did on the first screen before there was an agent to do it to. */
export type Handed = { address?: string; files?: File[]; isWriting?: boolean };

type FormProps = {
  address: string;
  /** Sends the address, if it is new. */
  onSubmit: (address: string) => Promise<unknown>;
  onAdd: (handed: Handed) => void;
  hasDocuments?: boolean;
  status?: ReactNode;
  children: ReactNode;
};

function SiteForm({ address: saved, onSubmit, onAdd, hasDocuments, status, children }: FormProps) {
  const { site: t, next } = useMessages("start");
  const form = useId();
  const [typed, setTyped] = useState<string>();
  const address = typed ?? saved;
  const submit = useMutation({ mutationFn: onSubmit, onSuccess: () => showStep(2) });
  const refusal = issueAt(submit.error, "url");
  const hasAny = address.trim() || hasDocuments;
  const action = (
    <Button
      type="submit"
      form={form}
      variant={hasAny ? "primary" : "secondary"}
      className={wide}
      loading={submit.isPending}
    >
      {hasAny ? next : t.skip}
    </Button>
  );
  return (
    <Screen step={1} title={t.title} description={t.description} action={action}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate(address.trim());
        }}
      >
        <Field label={t.address} hint={refusal ? t.refused : t.addressHint} error={refusal ?? submit.error?.message}>
          <Input
            inputMode="url"
            enterKeyHint="go"
            autoComplete="url"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={2000}
            className="h-11"
            placeholder={t.addressExample}
            value={address}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
      </form>
      {address === saved && status}
      <FieldGroup label={t.files} hint={t.filesHint}>
        <div className="flex flex-wrap gap-2">
          <FileButton multiple onFiles={(files) => onAdd({ address, files })}>
            {useMessages("knowledge").upload}
          </FileButton>
          <Button icon={PenLine} onClick={() => onAdd({ address, isWriting: true })}>
            {t.write}
          </Button>
        </div>
      </FieldGroup>
      {children}
    </Screen>
  );
}

/** Looking creates nothing: the agent is made at the owner's first answer. */
export function FirstScreen({ onBegin }: { onBegin: (handed: Handed) => void }) {
  const t = useMessages("start").site;
  const client = useQueryClient();
  const language = useLanguage();
  const [isAdvanced, setIsAdvanced] = useState(false);

  async function begin(site?: string) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const start = await api.post<Start>("/start", { language, timeZone, country: countryOfZone(timeZone) });
    if (site) await api.patch("/start", { site });
    showStep(1, "replaceState");
    client.setQueryData(startQuery.queryKey, start);
  }
  const add = useMutation({ mutationFn: (_: Handed) => begin(), onMutate: onBegin });

  return (
    <SiteForm address="" onSubmit={begin} onAdd={add.mutate}>
      {add.error && <Callout tone="danger">{add.error.message}</Callout>}
      <button type="button" className="link mt-auto w-fit text-left text-[13px]" onClick={() => setIsAdvanced(true)}>
        {t.advanced}
      </button>
      {isAdvanced && <CreateAgentDialog onClose={() => setIsAdvanced(false)} />}
    </SiteForm>
  );
}

type Props = { proposal: Proposal; handed: Handed; onTaken: () => void };

export function SiteScreen({ proposal, handed, onTaken }: Props) {
  const site = useSite();
  const uploads = useUploads();
  const [isWriting, setIsWriting] = useState(false);
  const [unsent] = useState(handed.address);

  function add({ files = [], isWriting = false }: Handed) {
    uploads.add(files);
    setIsWriting(isWriting);
  }
  const take = useEffectEvent(() => {
    add(handed);
    onTaken();
  });
  useEffect(() => take(), []);

  // The same address is sent again only to retry it.
  const isNew = (address: string) => address !== (site?.url ?? "") || site?.status === "failed";
  return (
    <SiteForm
      address={site?.url ?? unsent ?? ""}
      hasDocuments={useDraft().draft.documents.length + uploads.list.length > 0}
      status={<SiteStatus isHere />}
      onSubmit={async (address) => isNew(address) && proposal.send({ site: address })}
      onAdd={add}
    >
      <UploadList uploads={uploads} />
      <OwnDocuments />
      <WriteDialog open={isWriting} onOpenChange={setIsWriting} />
    </SiteForm>
  );
}
