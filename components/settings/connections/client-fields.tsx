import { TextField, type Values } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import type { SecretSummary } from "@/lib/workspaces/views";

export type ConnectProps = {
  /** The secret to replace. */
  secret?: SecretSummary;
  /** For a new one: the name to give it, and the server that it is for. */
  name?: string;
  url?: string;
  onConnected?: (name: string) => void;
  onClose: () => void;
};

export const filledIn = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim()));

export function ClientFields({ secret, optional }: { secret?: SecretSummary; optional?: boolean }) {
  const t = useMessages("settingsConnections");
  const { clientId, scope } = secret?.connection ?? {};
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="clientId" label={t.clientId} optional={optional} autoComplete="off" defaultValue={clientId} />
        <TextField
          name="clientSecret"
          label={t.clientSecret}
          optional={optional}
          type="password"
          autoComplete="new-password"
        />
      </div>
      <TextField name="scope" label={t.scope} hint={t.scopeHint} optional autoComplete="off" defaultValue={scope} />
    </>
  );
}
