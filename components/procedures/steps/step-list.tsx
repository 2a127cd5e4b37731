import { useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { Plus } from "lucide-react";
import { memo, use, useRef } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem, MenuLabel } from "@/components/ui/menu";
import type { Step } from "@/lib/definition/schema/procedure";
import { DragContext, gapElementId } from "./drag-area";
import { kindGroups, kinds, newStep } from "./kinds";
import { StepRow } from "./step-row";
import { stepElementId } from "./use-step-edits";
import { useSteps } from "./use-steps";

export function StepList({ label, steps, path }: { label: string; steps: Step[]; path: string }) {
  const end = `${path}.${steps.length}`;
  return (
    <div>
      <ol aria-label={label}>
        {steps
          .map((step, index) => ({ step, at: `${path}.${index}` }))
          .map(({ step, at }) => (
            <li key={at}>
              <Gap path={at} />
              <StepRow step={step} path={at} />
            </li>
          ))}
      </ol>
      <Gap path={end} />
      <AddStep path={end} list={path === "steps" ? undefined : label} />
    </div>
  );
}

function Gap({ path }: { path: string }) {
  const { setNodeRef } = useDroppable({ id: path });
  const isTarget = use(DragContext).drag?.to === path;
  return (
    <div ref={setNodeRef} id={gapElementId(path)} className="flex h-2 scroll-my-16 items-center">
      <div className={clsx("h-1 w-full rounded-full", isTarget && "bg-accent-ink")} />
    </div>
  );
}

/** `list` names a nested list. Only the open menu reads the procedure, so typing in a step does not draw this again. */
const AddStep = memo(function AddStep({ path, list }: { path: string; list?: string }) {
  const t = useMessages("proceduresSteps");
  const added = useRef<string>(undefined);

  function focusAdded(event: Event) {
    if (!added.current) return;
    event.preventDefault();
    const row = document.getElementById(stepElementId(added.current));
    if (!row?.contains(document.activeElement))
      row?.querySelector<HTMLElement>("input, textarea, select")?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
    added.current = undefined;
  }

  return (
    <Menu
      align="start"
      onCloseAutoFocus={focusAdded}
      trigger={
        <Button
          icon={Plus}
          size={list ? "sm" : "md"}
          variant={list ? "ghost" : "secondary"}
          aria-label={list && `${t.add}: ${list}`}
        >
          {t.add}
        </Button>
      }
    >
      <StepKinds
        path={path}
        onAdd={() => {
          added.current = path;
        }}
      />
    </Menu>
  );
});

function StepKinds({ path, onAdd }: { path: string; onAdd: () => void }) {
  const t = useMessages("proceduresSteps");
  const { language } = useDraft().draft;
  const { insert } = useSteps();

  function add(type: Step["type"]) {
    onAdd();
    insert(path, newStep(type, language));
  }

  return kindGroups.flatMap(([group, types]) => [
    <MenuLabel key={group}>{t.groups[group]}</MenuLabel>,
    ...types.map((type) => (
      <MenuItem key={type} icon={kinds[type].icon} onSelect={() => add(type)}>
        <span className="shrink-0 font-medium">{t.kinds[type].name}</span>{" "}
        <span className="truncate text-muted text-xs">{t.kinds[type].brief}</span>
      </MenuItem>
    )),
  ]);
}
