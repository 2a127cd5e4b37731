"use client";

import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useResource } from "@/components/settings/use-resource";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { Retention } from "@/lib/data/views";
import { EraseDialog } from "./erase-dialog";
import { ExportMenu } from "./export-menu";
import { messages } from "./messages";
import { RetentionForm } from "./retention-form";

function EraseByUserId() {
  const t = useMessages(messages).erase;
  const [typed, setTyped] = useState("");
  const [isOpen, setOpen] = useState(false);
  const userId = typed.trim();
  return (
    <>
      <form
        className="flex flex-wrap items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setOpen(true);
        }}
      >
        <Field label={t.userId} className="w-64">
          <Input
            value={typed}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <Button type="submit" disabled={!userId}>
          {t.find}
        </Button>
      </form>
      {isOpen && <EraseDialog customer={{ userId }} onErased={() => setTyped("")} onClose={() => setOpen(false)} />}
    </>
  );
}

export function DataSettings() {
  const t = useMessages(messages);
  const retention = useResource<Retention>("/retention");
  return (
    <>
      <Section title={t.export.title} description={t.export.description} action={<ExportMenu />} />
      <Section title={t.retention.title} description={t.retention.description}>
        <QueryBoundary query={retention}>{(saved) => <RetentionForm saved={saved} />}</QueryBoundary>
      </Section>
      <Section title={t.erase.title} description={t.erase.description}>
        <EraseByUserId />
      </Section>
    </>
  );
}
