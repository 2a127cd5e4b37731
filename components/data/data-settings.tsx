"use client";

import { Download, Eraser } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useResource } from "@/components/settings/use-resource";
import { useSignedIn } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { Retention } from "@/lib/privacy/views";
import { EraseDialog } from "./erase-dialog";
import { ExportMenu } from "./export-menu";
import { RetentionForm } from "./retention-form";
import { WholeWorkspace } from "./whole-workspace";

function ByUserId() {
  const { erase: t, export: exporting } = useMessages("data");
  const [typed, setTyped] = useState("");
  const [isOpen, setOpen] = useState(false);
  const userId = typed.trim();
  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        <Field label={t.userId} className="w-64">
          <Input
            value={typed}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <ExportMenu
          customer={{ userId }}
          trigger={
            <Button icon={Download} disabled={!userId}>
              {exporting.theirs}
            </Button>
          }
        />
        <Button icon={Eraser} disabled={!userId} onClick={() => setOpen(true)}>
          {t.find}
        </Button>
      </div>
      {isOpen && <EraseDialog customer={{ userId }} onErased={() => setTyped("")} onClose={() => setOpen(false)} />}
    </>
  );
}

export function DataSettings() {
  const t = useMessages("data");
  const retention = useResource<Retention>("/retention");
  const isOwner = useSignedIn().role === "owner";
  return (
    <>
      <Section title={t.export.title} description={t.export.description} action={<ExportMenu />} />
      <Section title={t.retention.title} description={t.retention.description}>
        <QueryBoundary query={retention}>{(saved) => <RetentionForm saved={saved} />}</QueryBoundary>
      </Section>
      <Section title={t.erase.section} description={t.erase.description}>
        <ByUserId />
      </Section>
      {isOwner && <WholeWorkspace />}
    </>
  );
}
