import { api } from "@/components/api/api";
import { TextField, type Values } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { secretNameFor } from "@/lib/definition/identifier";
import { literalOrigin } from "@/lib/definition/validation/request";
import type { SecretSummary } from "@/lib/workspaces/views";
import { FormDialog } from "../form-dialog";
import { NameField, OriginsField, originsIn } from "../secrets/secret-dialog";
import { ClientFields, type ConnectProps } from "./client-fields";

export function ClientDialog({ secret, name, url = "", onConnected, onClose }: ConnectProps) {
  const t = useMessages("settingsConnections");
  const origin = literalOrigin(url);
  const { tokenUrl, audience } = secret?.connection ?? {};
  async function send({ scope, audience, ...values }: Values) {
    const input = { ...values, scope: scope || undefined, audience: audience || undefined, origins: originsIn(values) };
    const saved = await (secret
      ? api.put<SecretSummary>(`/connections/${secret.name}`, input)
      : api.post<SecretSummary>("/connections", input));
    onConnected?.(saved.name);
  }
  return (
    <FormDialog
      title={secret ? t.reconnectTo({ name: secret.name }) : t.client.title}
      description={t.client.intro}
      submitLabel={t.client.save}
      send={send}
      onClose={onClose}
    >
      {!secret && <NameField name={name ?? (origin && secretNameFor("OAUTH", origin))} />}
      <TextField
        name="tokenUrl"
        label={t.client.tokenUrl}
        hint={t.client.tokenUrlHint}
        inputMode="url"
        placeholder="https://api.example.com/oauth/token"
        defaultValue={tokenUrl}
      />
      <ClientFields secret={secret} />
      <TextField
        name="audience"
        label={t.client.audience}
        hint={t.client.audienceHint}
        optional
        defaultValue={audience}
      />
      <OriginsField origins={secret?.origins ?? (origin ? [origin] : [])} />
    </FormDialog>
  );
}
