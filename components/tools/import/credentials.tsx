import { PlugZap, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { issueAt } from "@/components/api/api-error";
import { useMessages } from "@/components/i18n/use-messages";
import { connectDialogFor } from "@/components/settings/connections/reconnect";
import { Button, IconButton } from "@/components/ui/button";
import { Field, FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { credentialKinds, isNamed, slotKey, slotSchema } from "@/lib/tools/sources/offer";
import { asCode } from "../key-field";
import { useSecrets } from "../secret-menu";
import type { TypedCredential } from "./choices";

type RowProps = {
  credential: TypedCredential;
  secrets: string[];
  errorAt: (field: string) => string | undefined;
  onChange: (changes: Partial<TypedCredential>) => void;
};

function Fields({ credential, secrets, errorAt, onChange }: RowProps) {
  const t = useMessages("toolsImport");
  const { kind, name = "", user = "", value = "", secret = "", oauth } = credential;
  return (
    <div className="grid min-w-0 flex-1 gap-3 sm:grid-cols-2">
      <Field label={t.kind}>
        <Select
          value={kind}
          onChange={({ target }) => onChange({ kind: slotSchema.shape.kind.parse(target.value), oauth: false })}
        >
          {credentialKinds.map((option) => (
            <option key={option} value={option}>
              {t.kinds[option]}
            </option>
          ))}
        </Select>
      </Field>
      {isNamed(credential) && (
        <Field label={t.name} error={errorAt("name")}>
          <Input
            {...asCode}
            placeholder="X-Api-Key"
            value={name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
        </Field>
      )}
      {(secrets.length > 0 || secret) && (
        <Field label={t.saved} error={errorAt("secret")}>
          <Select value={secret} onChange={({ target }) => onChange({ secret: target.value })}>
            {[...new Set(["", ...secrets, secret])].map((option) => (
              <option key={option} value={option}>
                {option || t.newKey}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {!secret && kind === "basic" && (
        <Field label={t.user} error={errorAt("user")}>
          <Input {...asCode} value={user} onChange={({ target }) => onChange({ user: target.value })} />
        </Field>
      )}
      {!secret && (
        <Field label={kind === "basic" ? t.password : t.key} hint={oauth && t.oauth} error={errorAt("value")}>
          <Input
            type="password"
            autoComplete="new-password"
            value={value}
            onChange={({ target }) => onChange({ value: target.value })}
          />
        </Field>
      )}
    </div>
  );
}

type Props = {
  isMcp?: boolean;
  server: string;
  value: TypedCredential[];
  error: unknown;
  onChange: (value: TypedCredential[]) => void;
};

export function Credentials({ isMcp = false, server, value, error, onChange }: Props) {
  const t = useMessages("toolsImport");
  const ui = useMessages("ui");
  const secrets = useSecrets(server.trim()).flatMap(({ name, isAllowed }) => (isAllowed && server ? [name] : []));
  const oauth = useMessages("settingsConnections");
  const [isConnecting, setIsConnecting] = useState(false);
  const ConnectDialog = connectDialogFor(isMcp);
  function sendToken(secret: string) {
    const token = { kind: "bearer", secret } as const;
    onChange([token, ...value.filter((other) => slotKey(other) !== slotKey(token))]);
  }
  return (
    <>
      <FieldGroup label={t.credentials} hint={t.credentialsHint} optional error={issueAt(error, "credentials")}>
        <div className="panel mb-2 divide-y empty:hidden">
          {value.map((credential, index) => (
            <fieldset
              key={index}
              aria-label={t.credential({ number: index + 1 })}
              className="flex min-w-0 items-start gap-2 p-3"
            >
              <Fields
                credential={credential}
                secrets={secrets}
                errorAt={(field) => issueAt(error, `credentials.${index}.${field}`)}
                onChange={(changes) => onChange(value.with(index, { ...credential, ...changes }))}
              />
              <IconButton
                icon={Trash2}
                className="mt-6"
                label={ui.remove({ name: t.credential({ number: index + 1 }) })}
                onClick={() => onChange(value.toSpliced(index, 1))}
              />
            </fieldset>
          ))}
        </div>
        <div className="flex flex-wrap gap-2">
          <Button icon={PlugZap} onClick={() => setIsConnecting(true)}>
            {oauth.connect}
          </Button>
          <Button icon={Plus} onClick={() => onChange([...value, { kind: value.length === 0 ? "bearer" : "header" }])}>
            {t.addCredential}
          </Button>
        </div>
      </FieldGroup>
      {isConnecting && (
        <ConnectDialog url={server.trim()} onConnected={sendToken} onClose={() => setIsConnecting(false)} />
      )}
    </>
  );
}
