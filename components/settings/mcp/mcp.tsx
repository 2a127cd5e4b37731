"use client";

import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Segmented } from "@/components/ui/choice";
import { CopyField } from "@/components/ui/copy-field";
import { FieldGroup } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import type { CreatedApiKey } from "@/lib/workspaces/views";
import { useChange } from "../use-resource";
import { clients } from "./clients";

export function McpSettings({ url }: { url: string }) {
  const t = useMessages("settingsMcp");
  const change = useChange();
  const [chosen, setChosen] = useState(clients[0]?.name ?? t.other);
  const client = clients.find(({ name }) => name === chosen);
  const created = useMutation({
    mutationFn: () => change(api.post<CreatedApiKey>("/api-keys", { name: `MCP: ${chosen}` })),
    gcTime: 0,
  });
  const authorization = `Bearer ${created.data?.key ?? t.yourKey}`;
  const options = [...clients.map(({ name }) => name), t.other].map((name) => ({ value: name, label: name }));

  return (
    <Section title={t.title} description={t.description}>
      <Segmented label={t.client} options={options} value={chosen} onChange={setChosen} />
      <FieldGroup label={t.key} hint={t.keyHint} error={created.error?.message}>
        {created.data ? (
          <Callout tone="success">{t.keyReady}</Callout>
        ) : (
          <Button icon={KeyRound} loading={created.isPending} onClick={() => created.mutate()}>
            {t.createKey}
          </Button>
        )}
      </FieldGroup>
      {client ? (
        <CopyField
          label={client.file ? t.addTo({ file: client.file }) : t.run}
          hint={client.needsNode ? `${t.needsNode} ${t.thenAsk}` : t.thenAsk}
          value={client.setup(url, authorization)}
        />
      ) : (
        <>
          <CopyField label={t.address} value={url} />
          <CopyField label={t.header} hint={t.noOAuth} value={`Authorization: ${authorization}`} />
        </>
      )}
      <Callout>{t.caution}</Callout>
    </Section>
  );
}
