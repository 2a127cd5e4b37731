"use client";

import { api } from "@/components/api/api";
import { TextField, useFieldError, type Values } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import type { SecretSummary } from "@/lib/workspaces/views";
import { FormDialog } from "../form-dialog";

export const originsIn = ({ origins = "" }: Values) => origins.split(/[\s,]+/).filter(Boolean);

export function NameField({ name }: { name?: string }) {
  const t = useMessages("settingsSecrets");
  return (
    <TextField
      name="name"
      label={t.name}
      hint={t.nameHint}
      placeholder="CRM_TOKEN"
      autoComplete="off"
      defaultValue={name}
    />
  );
}

export function OriginsField({ origins = [] }: { origins?: string[] }) {
  const t = useMessages("settingsSecrets");
  return (
    <Field label={t.origins} hint={t.originsHint} error={useFieldError("origins")}>
      <Textarea
        name="origins"
        aria-required
        spellCheck={false}
        autoCapitalize="none"
        inputMode="url"
        placeholder={t.example}
        defaultValue={origins.join("\n")}
      />
    </Field>
  );
}

export function SecretDialog({ secret, onClose }: { secret?: SecretSummary; onClose: () => void }) {
  const t = useMessages("settingsSecrets");
  function send({ name, value, ...rest }: Values) {
    const input = { value, origins: originsIn(rest) };
    return secret ? api.put(`/secrets/${secret.name}`, input) : api.post("/secrets", { name, ...input });
  }
  return (
    <FormDialog
      title={secret ? t.change({ name: secret.name }) : t.add}
      description={secret && t.changeHint}
      submitLabel={t.save}
      send={send}
      onClose={onClose}
    >
      {!secret && <NameField />}
      <TextField name="value" label={t.value} type="password" autoComplete="new-password" />
      <OriginsField origins={secret?.origins} />
    </FormDialog>
  );
}
