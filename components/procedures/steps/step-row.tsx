import { useDraggable } from "@dnd-kit/core";
import clsx from "clsx";
import { ArrowDown, ArrowUp, Copy, Ellipsis, GripVertical, Trash2, TriangleAlert } from "lucide-react";
import { memo, use } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { useRun } from "@/components/test-chat/use-run";
import { IconButton } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { Step } from "@/lib/definition/schema/procedure";
import type { StepPlace } from "@/lib/engine/trace";
import { DragContext } from "./drag-area";
import { kinds } from "./kinds";
import { NestedLists } from "./nested-lists";
import { StepBadges } from "./step-badges";
import { StepForm } from "./step-form";
import { summaryOf } from "./summary";
import { placeOf, targetBeside } from "./tree";
import { stepElementId } from "./use-step-edits";
import { useSteps } from "./use-steps";

type Props = { step: Step; path: string };

export function StepRow({ step, path }: Props) {
  const t = useMessages("proceduresSteps");
  const { draft } = useDraft();
  const { procedure, numbers, open, setOpen, problems, warnings } = useSteps();
  const run = useRun();
  const isOpen = open === path;
  const isHere = (place?: StepPlace) => place?.procedureId === procedure.id && place.path === path;
  const phase = isHere(run?.at) ? run?.phase : undefined;
  const number = numbers.get(path) ?? 0;
  const name = t.step({ number });
  const Icon = kinds[step.type].icon;
  const faults = [...new Set(problems.get(path)?.map(({ message }) => message))];

  return (
    <fieldset
      id={stepElementId(path)}
      aria-label={`${name}: ${t.kinds[step.type].name}`}
      aria-current={phase && "step"}
      className={clsx(
        "panel min-w-0 scroll-mt-4 scroll-mb-16",
        phase ? "border-accent-ink ring-2 ring-accent-ink/40" : faults.length > 0 && "border-danger/60",
        isOpen && "shadow-sm",
        use(DragContext).drag?.from === path && "opacity-60",
      )}
    >
      <div className="flex items-start p-1">
        <Handle path={path} name={name} />
        <button
          type="button"
          aria-expanded={isOpen}
          className="min-w-0 flex-1 rounded-md px-1.5 py-1 text-left hover:bg-subtle"
          onClick={() => setOpen(isOpen ? undefined : path)}
        >
          <span className="flex flex-wrap items-center gap-x-1.5 gap-y-1">
            <span className="text-muted text-xs tabular-nums">{number}</span>
            <Icon className="size-4 shrink-0 text-accent-ink" />
            <span className="mr-auto font-medium">{t.kinds[step.type].name}</span>
            <StepBadges step={step} phase={phase} hasRun={run?.steps.some(isHere) ?? false} />
          </span>
          {!isOpen && (
            <span className="wrap-anywhere mt-0.5 line-clamp-2 text-[13px] text-muted empty:hidden">
              {summaryOf(step, path, draft, t)}
            </span>
          )}
        </button>
        <StepMenu path={path} name={name} />
      </div>
      <div data-summary className="-mt-1.5 px-3 pb-2 empty:hidden">
        {!isOpen && faults.map((message) => <FieldError key={message} message={message} />)}
        {warnings.get(path)?.map(({ message }) => (
          <p key={message} className="mt-1.5 flex gap-1.5 text-[13px] text-warning">
            <TriangleAlert className="mt-0.5 size-3.5 shrink-0" />
            {message}
          </p>
        ))}
      </div>
      {isOpen && <StepForm step={step} path={path} />}
      <NestedLists step={step} path={path} />
    </fieldset>
  );
}

function Handle({ path, name }: { path: string; name: string }) {
  const { sort } = useMessages("ui");
  const { drag, helpId, onKey, cancel } = use(DragContext);
  const { setNodeRef, listeners } = useDraggable({ id: path });
  return (
    <IconButton
      ref={setNodeRef}
      icon={GripVertical}
      label={sort.handle({ name })}
      size="sm"
      className="cursor-grab touch-none"
      aria-describedby={helpId}
      aria-pressed={drag?.from === path}
      {...listeners}
      onKeyDown={(event) => onKey?.(event, path)}
      onBlur={cancel}
    />
  );
}

// Only the open menu reads the procedure, so typing in one step does not draw every step's menu again.
const StepMenu = memo(function StepMenu({ name, path }: { name: string; path: string }) {
  const t = useMessages("proceduresSteps");
  return (
    <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={t.actions({ name })} />}>
      <StepActions path={path} />
    </Menu>
  );
});

function StepActions({ path }: { path: string }) {
  const t = useMessages("proceduresSteps");
  const { procedure, move, insert, remove } = useSteps();
  const [above, below] = [-1, 1].map((direction) => targetBeside(procedure.steps, path, path, direction));
  const step = placeOf(procedure.steps, path)?.step;
  const next = path.replace(/\d+$/, (index) => String(Number(index) + 1));
  return (
    <>
      <MenuItem icon={ArrowUp} disabled={!above} onSelect={() => above && move(path, above)}>
        {t.up}
      </MenuItem>
      <MenuItem icon={ArrowDown} disabled={!below} onSelect={() => below && move(path, below)}>
        {t.down}
      </MenuItem>
      <MenuItem icon={Copy} onSelect={() => step && insert(next, structuredClone(step))}>
        {t.duplicate}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onSelect={() => remove(path)}>
        {t.remove}
      </MenuItem>
    </>
  );
}
