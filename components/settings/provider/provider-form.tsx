"use client";

import { useState } from "react";
import { api } from "@/components/api/api";
import { Fields, TextField, useSubmission, type Values, valuesOf } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { ChoiceCards } from "@/components/ui/choice";
import { toast } from "@/components/ui/toast";
import { DEFAULT_MODEL } from "@/lib/model/provider-config";
import type { ConnectionReport } from "@/lib/model/sdk/connection-report";
import type { ProviderStatus } from "@/lib/workspaces/views";
import { useChange } from "../use-resource";
import { Report } from "./report";

/** `own` is the workspace's saved provider, if it has one. */
export function ProviderForm({ own }: { own?: ProviderStatus }) {
  const t = useMessages("settingsProvider");
  const change = useChange();
  const [service, setService] = useState(own?.baseUrl ? "other" : "openai");
  const [baseUrl, setBaseUrl] = useState(own?.baseUrl ?? "");
  const [apiKey, setApiKey] = useState("");
  const [noKey, setNoKey] = useState(own?.hasKey === false);
  const isOther = service === "other";
  const isKeyless = isOther && noKey;
  // A model's name is specific to its service, so it is not carried over when the service changes.
  const ownModel = isOther === Boolean(own?.baseUrl) ? own?.model : undefined;
  const savedKeyHint = (isOther ? baseUrl : undefined) === own?.baseUrl ? t.keyKept : t.keyAgain;
  const keyHint = (
    <>
      {own?.hasKey ? savedKeyHint : t.keyHint}{" "}
      {!isOther && (
        <a href="https://platform.openai.com/api-keys" target="_blank" rel="noreferrer" className="link">
          {t.getKey}
        </a>
      )}
    </>
  );

  const inputOf = ({ baseUrl, model, embeddingModel }: Values) => ({
    baseUrl,
    model,
    embeddingModel,
    apiKey: isKeyless ? null : apiKey || undefined,
  });
  const test = useSubmission((values) => api.post<ConnectionReport>("/provider/test", inputOf(values)));
  const save = useSubmission(async (values) => {
    const saved = await change(api.put<ProviderStatus>("/provider", inputOf(values)));
    setBaseUrl(saved.baseUrl ?? "");
    setApiKey("");
    toast(t.saved);
  });

  return (
    <form
      noValidate
      className="max-w-xl space-y-4"
      onChange={() => test.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(valuesOf(event.currentTarget));
      }}
    >
      <Fields submission={test.submittedAt > save.submittedAt ? test : save}>
        <ChoiceCards
          label={t.service}
          value={service}
          onChange={setService}
          options={[
            { value: "openai", label: "OpenAI", description: t.openaiHint },
            { value: "other", label: t.other, description: t.otherHint },
          ]}
        />
        {isOther && (
          <>
            <TextField
              name="baseUrl"
              label={t.baseUrl}
              hint={t.baseUrlHint}
              type="url"
              placeholder="https://openrouter.ai/api/v1"
              value={baseUrl}
              onChange={({ target }) => setBaseUrl(target.value)}
            />
            <Checkbox label={t.noKey} checked={noKey} onCheckedChange={setNoKey} />
          </>
        )}
        {!isKeyless && (
          <TextField
            name="apiKey"
            label={t.apiKey}
            hint={keyHint}
            type="password"
            autoComplete="new-password"
            aria-required={false}
            value={apiKey}
            onChange={({ target }) => setApiKey(target.value)}
          />
        )}
        <TextField
          key={service}
          name="model"
          label={t.model}
          hint={isOther ? t.otherModelHint : t.modelHint}
          defaultValue={ownModel ?? (isOther ? "" : DEFAULT_MODEL)}
          autoComplete="off"
          autoCapitalize="none"
        />
        <TextField
          name="embeddingModel"
          label={t.embedding}
          hint={t.embeddingHint}
          optional
          defaultValue={own?.embeddingModel}
          autoCapitalize="none"
          autoComplete="off"
        />
      </Fields>
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" loading={save.isPending}>
          {t.save}
        </Button>
        <Button loading={test.isPending} onClick={({ currentTarget }) => test.mutate(valuesOf(currentTarget.form))}>
          {t.test}
        </Button>
      </div>
      {test.data && <Report report={test.data} />}
    </form>
  );
}
