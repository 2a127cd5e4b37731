"use client";

import clsx from "clsx";
import { Plus, Route } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useKeepFocus } from "@/components/editor/use-keep-focus";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/section";
import { CreateDialog } from "./create-dialog";
import { DeletedProcedure } from "./deleted-procedure";
import { ProcedureEditor } from "./procedure-editor";
import { Rail } from "./rail";

/** The rail and the open procedure side by side; where there is no room, one or the other. */
export function ProceduresTab() {
  const t = useMessages("procedures");
  const { procedures } = useDraft().draft;
  const item = useSearchParams().get("item");
  const [isAdding, setIsAdding] = useState(false);
  const chosen = procedures.find(({ id }) => id === item);
  const isEmpty = procedures.length === 0;
  useKeepFocus(chosen && `${chosen.id} ${Boolean(chosen.deletedAt)}`);

  const intro = (
    <Section title={t.title} description={t.intro}>
      <EmptyState
        icon={Route}
        title={isEmpty ? t.emptyTitle : t.pickTitle}
        description={t.empty}
        action={
          isEmpty && (
            <Button variant="primary" icon={Plus} onClick={() => setIsAdding(true)}>
              {t.add}
            </Button>
          )
        }
      >
        <ol className="panel list-decimal space-y-1 py-3 pr-3 pl-8 text-left text-[13px]">
          {t.example.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </EmptyState>
    </Section>
  );

  function page() {
    if (!chosen) return intro;
    if (chosen.deletedAt) return <DeletedProcedure key={chosen.id} procedure={chosen} />;
    return <ProcedureEditor key={chosen.id} procedure={chosen} at={`procedures.${procedures.indexOf(chosen)}`} />;
  }

  return (
    <>
      {isEmpty ? (
        intro
      ) : (
        <div className="grid @2xl:grid-cols-[13rem_minmax(0,1fr)] grid-cols-1 items-start gap-6">
          <Rail selected={chosen?.id} onAdd={() => setIsAdding(true)} className={clsx(chosen && "@max-2xl:hidden")} />
          <div className={clsx(!chosen && "@max-2xl:hidden")}>{page()}</div>
        </div>
      )}
      {isAdding && <CreateDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
