import { PlugZap } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { isRemote, type Tool } from "@/lib/definition/schema/tool";
import { secretsIn } from "@/lib/definition/validation/request";
import type { Page } from "@/lib/protocol/conversation";
import type { SecretSummary } from "@/lib/workspaces/views";
import { useResource } from "../use-resource";
import { ClientDialog } from "./client-dialog";
import { SignInDialog } from "./sign-in-dialog";

/** The dialog that makes each kind of connection. */
export const connectDialogs = { authorization_code: SignInDialog, client_credentials: ClientDialog };

/** MCP servers have a person sign in, and other systems give their callers a client. */
export const connectDialogFor = (isMcp: boolean) => (isMcp ? SignInDialog : ClientDialog);

/** Says which connections of these tools have lapsed, and reconnects them. */
export function LapsedConnections({ tools }: { tools: Tool[] }) {
  const t = useMessages("settingsConnections");
  const used = tools.filter(isRemote).flatMap(secretsIn);
  const secrets = useResource<Page<SecretSummary>>("/secrets").data?.data ?? [];
  const [secret, setSecret] = useState<SecretSummary>();
  const Dialog = secret?.connection && connectDialogs[secret.connection.grant];
  return (
    <>
      {secrets
        .filter(({ name, connection }) => connection?.hasLapsed && used.includes(name))
        .map((lapsed) => (
          <Callout
            key={lapsed.name}
            tone="danger"
            action={
              <Button size="sm" icon={PlugZap} onClick={() => setSecret(lapsed)}>
                {t.reconnect}
              </Button>
            }
          >
            {t.hasLapsed({ name: lapsed.name })}
          </Callout>
        ))}
      {Dialog && <Dialog secret={secret} onClose={() => setSecret(undefined)} />}
    </>
  );
}
