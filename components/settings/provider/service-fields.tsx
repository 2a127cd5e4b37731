"use client";

import { TextField } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { Checkbox } from "@/components/ui/checkbox";
import { DEFAULT_CONTEXT_TOKENS, kinds, urlOf } from "@/lib/model/provider-config";
import type { ProviderKind } from "@/lib/protocol/providers";
import type { ServiceView } from "@/lib/workspaces/views";

const keyPages: Partial<Record<ProviderKind, string>> = {
  openai: "https://platform.openai.com/api-keys",
  anthropic: "https://console.anthropic.com/settings/keys",
  google: "https://aistudio.google.com/apikey",
  openrouter: "https://openrouter.ai/settings/keys",
};

/** The kinds whose address is the admin's to give. */
const exampleUrls: Partial<Record<ProviderKind, string>> = {
  azure: "https://my-resource.openai.azure.com",
  ollama: kinds.ollama.url,
  compatible: "https://api.groq.com/openai/v1",
};

export type ServiceDraft = {
  kind: ProviderKind;
  baseUrl: string;
  apiKey: string;
  noKey: boolean;
  contextTokens: string;
};

/** What was saved is carried over only to its own kind. */
export function draftOf(kind: ProviderKind, saved?: ServiceView): ServiceDraft {
  const same = saved?.kind === kind ? saved : undefined;
  const noKey = same ? !same.hasKey && !kinds[kind].needsKey : kind === "ollama";
  return { kind, baseUrl: same?.baseUrl ?? "", apiKey: "", noKey, contextTokens: String(same?.contextTokens ?? "") };
}

export const inputOf = ({ kind, baseUrl, apiKey, noKey, contextTokens }: ServiceDraft) => ({
  kind,
  baseUrl: baseUrl.trim() || undefined,
  apiKey: noKey ? null : apiKey || undefined,
  contextTokens: contextTokens ? Number(contextTokens) : undefined,
});

type Props = {
  /** Begins the fields' names, which are the paths of the server's refusals. */
  at?: string;
  value: ServiceDraft;
  saved?: ServiceView;
  onChange: (value: ServiceDraft) => void;
};

export function ServiceFields({ at = "", value, saved, onChange }: Props) {
  const t = useMessages("settingsProvider");
  const { kind, noKey } = value;
  const field = (name: "baseUrl" | "apiKey" | "contextTokens") => ({
    name: at + name,
    value: value[name],
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ ...value, [name]: target.value }),
  });
  const isSameUrl =
    saved?.kind && urlOf({ ...saved, kind: saved.kind }) === urlOf({ kind, baseUrl: inputOf(value).baseUrl });
  const savedKeyHint = isSameUrl ? t.keyKept : t.keyAgain;
  return (
    <>
      {(exampleUrls[kind] || (saved?.kind === kind && saved.baseUrl)) && (
        <TextField
          {...field("baseUrl")}
          label={t.baseUrl}
          hint={kind === "azure" || kind === "ollama" ? t.baseUrlHints[kind] : t.baseUrlHints.other}
          optional={Boolean(kinds[kind].url)}
          type="url"
          placeholder={exampleUrls[kind]}
        />
      )}
      {!kinds[kind].needsKey && (
        <Checkbox label={t.noKey} checked={noKey} onCheckedChange={(noKey) => onChange({ ...value, noKey })} />
      )}
      {!noKey && (
        <TextField
          {...field("apiKey")}
          label={t.apiKey}
          hint={
            <>
              {saved?.hasKey ? savedKeyHint : t.keyHint}{" "}
              {keyPages[kind] && (
                <a href={keyPages[kind]} target="_blank" rel="noreferrer" className="link">
                  {t.getKey({ service: t.kinds[kind].name })}
                </a>
              )}
            </>
          }
          type="password"
          autoComplete="new-password"
          aria-required={false}
        />
      )}
      {kind === "ollama" && (
        <TextField
          {...field("contextTokens")}
          label={t.contextTokens}
          hint={t.contextTokensHint}
          optional
          type="number"
          placeholder={String(DEFAULT_CONTEXT_TOKENS)}
        />
      )}
    </>
  );
}
