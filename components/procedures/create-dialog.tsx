import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { ChoiceCards } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { newId } from "@/lib/definition/new-id";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { showProcedure } from "./procedure-link";
import { typeIcons } from "./tags";

export function CreateDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages("procedures");
  const ui = useMessages("ui");
  const { addItem } = useDraft();
  const [name, setName] = useState("");
  const [type, setType] = useState<Procedure["type"]>("structured");

  function create() {
    const shared = { id: newId("pro"), name: name.trim(), trigger: "", examples: [], mode: "on_demand" as const };
    addItem("procedures", type === "free" ? { ...shared, type, body: "" } : { ...shared, type, steps: [] });
    showProcedure(shared.id);
    onClose();
  }

  return (
    <Dialog
      open
      title={t.add}
      onOpenChange={onClose}
      onSubmit={create}
      footer={
        <>
          <Button onClick={onClose}>{ui.cancel}</Button>
          <Button type="submit" variant="primary">
            {t.create}
          </Button>
        </>
      }
    >
      <Field label={t.name}>
        <Input
          maxLength={200}
          placeholder={t.nameExample}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <ChoiceCards
        label={t.type}
        hint={t.typeHint}
        value={type}
        options={(["structured", "free"] as const).map((value) => ({
          value,
          icon: typeIcons[value],
          ...t.types[value],
        }))}
        onChange={setType}
      />
    </Dialog>
  );
}
