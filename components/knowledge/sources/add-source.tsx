import { useState } from "react";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { DEFAULT_PAGES } from "@/lib/knowledge/sources/bounds";
import { LiveSwitch } from "./live-switch";
import { useSourceRequest } from "./use-sources";

export function AddSource({ onClose }: { onClose: () => void }) {
  const t = useMessages("sources").add;
  const ui = useMessages("ui");
  const [url, setUrl] = useState("");
  // On to begin with: a price that waits for someone to publish it is a wrong price.
  const [autoPublish, setAutoPublish] = useState(true);
  const add = useSourceRequest((path) => api.post(path, { url, autoPublish }));
  const error = issueAt(add.error, "url") ?? issueAt(add.error, "maxPages") ?? add.error?.message;
  return (
    <form
      className="panel space-y-4 p-3"
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate(undefined, { onSuccess: onClose });
      }}
    >
      <Field label={t.url} hint={t.hint({ max: DEFAULT_PAGES })} error={error}>
        <Input
          autoFocus
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={t.example}
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
      </Field>
      <LiveSwitch checked={autoPublish} onChange={setAutoPublish} />
      <div className="flex gap-2">
        <Button type="submit" variant="primary" loading={add.isPending}>
          {t.action}
        </Button>
        <Button onClick={onClose}>{ui.cancel}</Button>
      </div>
    </form>
  );
}
