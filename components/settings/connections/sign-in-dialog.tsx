import { useEffect, useEffectEvent, useState } from "react";
import { api } from "@/components/api/api";
import { TextField, type Values } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { Checkbox } from "@/components/ui/checkbox";
import { CopyField } from "@/components/ui/copy-field";
import { toast } from "@/components/ui/toast";
import { CONNECTED_PATH } from "@/lib/workspaces/views";
import { FormDialog } from "../form-dialog";
import { useChange } from "../use-resource";
import { ClientFields, type ConnectProps, filledIn } from "./client-fields";
import { channelFor } from "./connected";

function OwnApp({ secret }: Pick<ConnectProps, "secret">) {
  const t = useMessages("settingsConnections").signIn;
  const [isOn, setIsOn] = useState(false);
  return (
    <>
      <Checkbox label={t.ownApp} checked={isOn} onCheckedChange={setIsOn} />
      {isOn && (
        <>
          <CopyField label={t.redirect} hint={t.ownAppHint} value={location.origin + CONNECTED_PATH} />
          <ClientFields secret={secret} optional />
        </>
      )}
    </>
  );
}

function Waiting({ url, onConnected, onClose }: ConnectProps & { url: string }) {
  const t = useMessages("settingsConnections");
  const change = useChange();
  const { host, searchParams } = new URL(url);
  const state = searchParams.get("state");
  const finish = useEffectEvent(async ({ data }: MessageEvent<string>) => {
    await change(Promise.resolve());
    onConnected?.(data);
    toast(t.connected);
    onClose();
  });
  useEffect(() => {
    const channel = channelFor(state);
    channel.onmessage = (event) => finish(event);
    return () => channel.close();
  }, [state]);
  return (
    <>
      <p className="wrap-anywhere">{t.signIn.waiting({ site: host })}</p>
      {/* A link to the sign-in page, in case the browser blocked the new tab. */}
      <a href={url} target="_blank" rel="noreferrer" className="link block w-fit">
        {t.signIn.open}
      </a>
    </>
  );
}

export function SignInDialog(props: ConnectProps) {
  const t = useMessages("settingsConnections");
  const { secret, name = secret?.name, url = secret?.connection?.url } = props;
  async function send(values: Values) {
    const started = await api.post<{ url: string }>("/authorizations", { ...filledIn(values), url: values.url, name });
    window.open(started.url, "_blank", "noreferrer");
    return started.url;
  }
  return (
    <FormDialog
      title={secret ? t.reconnectTo({ name: secret.name }) : t.signIn.title}
      description={t.signIn.intro}
      submitLabel={t.signIn.next}
      send={send}
      outcome={(page) => <Waiting {...props} url={page} />}
      onClose={props.onClose}
    >
      <TextField
        name="url"
        label={t.signIn.url}
        inputMode="url"
        placeholder="https://mcp.example.com/mcp"
        defaultValue={url}
      />
      <OwnApp secret={secret} />
    </FormDialog>
  );
}
