import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import type { Step, StructuredProcedure } from "@/lib/definition/schema/procedure";
import { gapsOf, moveStep, pathOfStep, placeOf, spliceSteps } from "./tree";

export const stepElementId = (path: string) => `step-${path}`;

/** Which step is open, and the edits to the list. Steps have no ids, so the open one is followed as they move. */
export function useStepEdits({ id, steps }: StructuredProcedure) {
  const t = useMessages("proceduresSteps");
  const { updateItem } = useDraft();
  const linked = useSearchParams().get("step");
  const [open, show] = useState(linked ?? undefined);

  useEffect(() => {
    if (!linked) return;
    show(linked);
    document.getElementById(stepElementId(linked))?.scrollIntoView({ block: "center" });
  }, [linked]);

  function setOpen(path: string | undefined) {
    show(path);
    // Take the step out of the address, or following the same link again would change nothing.
    if (linked) history.replaceState(null, "", `?item=${id}`);
  }

  const change = (edit: (steps: Step[]) => Step[]) =>
    updateItem("procedures", id, (item) => (item.type === "structured" ? { ...item, steps: edit(item.steps) } : item));

  function rearrange(next: Step[], opened = open ? placeOf(steps, open)?.step : undefined) {
    change(() => next);
    setOpen(pathOfStep(next, opened));
  }

  function offerUndo(what: string, edit: (steps: Step[]) => Step[]) {
    function undo() {
      change(edit);
      show(undefined);
    }
    toast(t.removed({ name: what }), { undo });
  }

  function remove(path: string) {
    const place = placeOf(steps, path);
    if (!place) return;
    rearrange(spliceSteps(steps, path, 1));
    offerUndo(t.step({ number: place.number }), (now) =>
      gapsOf(now).includes(path) ? spliceSteps(now, path, 0, place.step) : [...now, place.step],
    );
  }

  const replace = (path: string, step: Step) => change((now) => spliceSteps(now, path, 1, step));

  function shrink(path: string, step: Step, what: string, restore: (step: Step) => Step) {
    replace(path, step);
    offerUndo(what, (now) => {
      const place = placeOf(now, pathOfStep(now, step) ?? path);
      // If the step that held the removed part is gone, undo adds it at the end instead of losing it.
      return place?.step.type === step.type
        ? spliceSteps(now, place.path, 1, restore(place.step))
        : [...now, restore(step)];
    });
  }

  return {
    open,
    setOpen,
    replace,
    remove,
    shrink,
    insert: (path: string, step: Step) => rearrange(spliceSteps(steps, path, 0, step), step),
    move: (from: string, to: string) => rearrange(moveStep(steps, from, to)),
  };
}
