"use client";

import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { CompiledPrompt } from "./compiled-prompt";
import { InstructionEditor } from "./instruction-editor";
import { InstructionList } from "./instruction-list";

/** The open instruction is in the address, so it can be linked to, and the browser's Back closes it. */
const open = (id: string) => history.pushState(null, "", `?item=${id}`);
const close = () => history.pushState(null, "", location.pathname);

export function InstructionsTab() {
  const t = useMessages("instructions");
  const { draft } = useDraft();
  const id = useSearchParams().get("item");
  const instruction = draft.instructions.find((item) => item.id === id);
  const [lastOpen, setLastOpen] = useState(id);
  if (instruction && lastOpen !== id) setLastOpen(id);

  if (instruction) return <InstructionEditor key={instruction.id} instruction={instruction} onClose={close} />;
  return (
    <>
      {id && <Callout tone="warning">{t.gone}</Callout>}
      <InstructionList onOpen={open} focusOn={lastOpen} />
      <CompiledPrompt />
    </>
  );
}
