"use client";

import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api } from "@/components/api/api";
import { Fields, TextField, useSubmission, valuesOf } from "@/components/auth/form";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { toast } from "@/components/ui/toast";
import type { Prices } from "@/lib/workspaces/views";
import { useChange, useResource } from "../use-resource";

const kinds = ["input", "cachedInput", "output"] as const;

/** Takes a decimal comma or point. Whatever is no number is sent as typed, for the server to point at. */
function priceIn(typed = "") {
  const text = typed.trim().replace(",", ".");
  return /^\d*\.?\d+$/.test(text) ? Number(text) : text || undefined;
}

function PricesForm({ saved }: { saved: Prices | null }) {
  const t = useMessages("settingsProvider").prices;
  const language = useLanguage();
  const change = useChange();
  const form = useRef<HTMLFormElement>(null);
  // The form arrives after the page, too late for the browser to follow a link to it.
  useEffect(() => {
    if (location.hash === "#prices") form.current?.scrollIntoView({ block: "center" });
  }, []);
  const save = useSubmission(async (values) => {
    const prices = Object.fromEntries(kinds.map((kind) => [kind, priceIn(values[kind])]));
    await change(api.put("/provider/prices", { currency: values.currency, ...prices }));
    toast(t.saved);
  });
  const remove = useMutation({
    mutationFn: () => change(api.delete("/provider/prices")),
    onError: (error) => toast(error.message, { tone: "danger" }),
  });
  const names = new Intl.DisplayNames(language, { type: "currency" });
  const currencies = new Set([saved?.currency ?? "USD", "USD", "EUR", ...Intl.supportedValuesOf("currency")]);
  return (
    <form
      ref={form}
      noValidate
      className="max-w-xl space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(valuesOf(event.currentTarget));
      }}
    >
      <Fields submission={save}>
        <Field label={t.currency}>
          <Select name="currency" defaultValue={saved?.currency}>
            {[...currencies].map((code) => (
              <option key={code} value={code}>
                {code} · {names.of(code)}
              </option>
            ))}
          </Select>
        </Field>
        {kinds.map((kind) => (
          <TextField
            key={kind}
            name={kind}
            label={t[kind]}
            hint={t.hints[kind]}
            optional={kind === "cachedInput"}
            inputMode="decimal"
            autoComplete="off"
            defaultValue={saved?.[kind]?.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 10 })}
          />
        ))}
      </Fields>
      <div className="flex flex-wrap gap-2">
        <Button type="submit" loading={save.isPending}>
          {t.save}
        </Button>
        {saved && (
          <Button variant="ghost" loading={remove.isPending} onClick={() => remove.mutate()}>
            {t.remove}
          </Button>
        )}
      </div>
    </form>
  );
}

export function PricesSection() {
  const t = useMessages("settingsProvider").prices;
  return (
    <Section title={t.title} description={t.description}>
      <QueryBoundary query={useResource<{ prices: Prices | null }>("/provider/prices")}>
        {({ prices }) => <PricesForm saved={prices} />}
      </QueryBoundary>
    </Section>
  );
}
