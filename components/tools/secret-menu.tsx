import { KeyRound, PlugZap, Plus } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { connectDialogFor } from "@/components/settings/connections/reconnect";
import { SecretDialog } from "@/components/settings/secrets/secret-dialog";
import { useResource } from "@/components/settings/use-resource";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { literalOrigin, secretsIn } from "@/lib/definition/validation/request";
import type { Page } from "@/lib/protocol/conversation";
import type { SecretSummary } from "@/lib/workspaces/views";
import { useRemoteTool } from "./use-tool";

/** The workspace's secrets, and whether each may go to this address. */
export function useSecrets(url: string) {
  const origin = literalOrigin(url);
  const secrets = useResource<Page<SecretSummary>>("/secrets").data?.data ?? [];
  return secrets.map(({ name, origins }) => ({ name, isAllowed: !origin || origins.includes(origin) }));
}

/** What a tool's URL and headers can hold besides the agent's variables. */
export function useRequestNames() {
  const { url, parameters } = useRemoteTool().tool;
  const { properties = {} } = parameters;
  const secrets = useSecrets(url).filter(({ isAllowed }) => isAllowed);
  return [
    ...Object.entries(properties).map(([name, { title }]) => ({ name, label: title })),
    ...secrets.map(({ name }) => ({ name: `secrets.${name}` })),
  ];
}

export function SecretMenu({ onPick }: { onPick: (name: string) => void }) {
  const t = useMessages("tools");
  const oauth = useMessages("settingsConnections");
  const { tool } = useRemoteTool();
  const secrets = useSecrets(tool.url);
  const [creating, setCreating] = useState<"secret" | "connection">();
  const close = () => setCreating(undefined);
  const ConnectDialog = connectDialogFor(tool.kind === "mcp");
  // Suggests the name of a secret that the tool uses and the workspace lacks, as after an import. Creating it under
  // that name fixes every tool that uses it.
  const missing = secretsIn(tool).find((used) => !secrets.some(({ name }) => name === used));
  return (
    <>
      <Menu trigger={<Button icon={KeyRound}>{t.useSecret}</Button>}>
        {secrets.map(({ name, isAllowed }) => (
          <MenuItem key={name} disabled={!isAllowed} onSelect={() => onPick(name)}>
            <code className="min-w-0 flex-1 truncate">{name}</code>
            {!isAllowed && <span className="text-xs">{t.otherSite}</span>}
          </MenuItem>
        ))}
        {secrets.length > 0 && <MenuSeparator />}
        <MenuItem icon={Plus} onSelect={() => setCreating("secret")}>
          {t.newSecret}
        </MenuItem>
        <MenuItem icon={PlugZap} onSelect={() => setCreating("connection")}>
          {oauth.connect}
        </MenuItem>
      </Menu>
      {creating === "secret" && <SecretDialog onClose={close} />}
      {creating === "connection" && (
        <ConnectDialog name={missing} url={tool.url} onConnected={onPick} onClose={close} />
      )}
    </>
  );
}
