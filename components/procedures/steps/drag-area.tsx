import { type CollisionDetection, DndContext, DragOverlay, PointerSensor, useSensor, useSensors } from "@dnd-kit/core";
import { createContext, type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { useMessages } from "@/components/i18n/use-messages";
import { moveStep, pathOfStep, placeOf, targetBeside, targetsFor } from "./tree";
import { stepElementId } from "./use-step-edits";
import { useSteps } from "./use-steps";

/** The step being moved, and the gap that it would land in. */
type Drag = { from: string; to: string };

export const DragContext = createContext<{
  drag?: Drag;
  helpId?: string;
  onKey?: (event: KeyboardEvent, path: string) => void;
  cancel?: () => void;
}>({});

export const gapElementId = (path: string) => `gap-${path}`;

const silent = () => undefined;
const announcements = { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent };
const pointer = { activationConstraint: { distance: 4 } };

/** Steps move between gaps, which is what lets one list nest in another. The keyboard walks the same gaps in order. */
export function DragArea({ children }: { children: ReactNode }) {
  const t = useMessages("proceduresSteps");
  const { sort } = useMessages("ui");
  const { procedure, numbers, move } = useSteps();
  const { steps } = procedure;
  const [drag, setDrag] = useState<Drag>();
  const [said, say] = useState("");
  const helpId = useId();
  const nameOf = (path: string) => t.step({ number: numbers.get(path) ?? 0 });

  function whereIs(gap: string): string {
    const list = gap.slice(0, gap.lastIndexOf("."));
    const holder = placeOf(steps, list);
    const [key, index] = list.slice(`${holder?.path}.`.length).split(".");
    const inside =
      key === "cases"
        ? t.branch.case({ number: Number(index) + 1 })
        : key === "otherwise"
          ? t.branch.otherwise
          : t.tool.onError;
    const position = numbers.has(gap) ? t.drag.before({ name: nameOf(gap) }) : t.drag.atEnd;
    return holder ? `${position} (${nameOf(holder.path)}, ${inside})` : position;
  }

  function aim(from: string, to: string) {
    setDrag({ from, to });
    say(from === to ? sort.picked({ name: nameOf(from) }) : whereIs(to));
  }

  function cancel() {
    if (drag) say(sort.cancelled({ name: nameOf(drag.from) }));
    setDrag(undefined);
  }

  function drop({ from, to }: Drag) {
    say(t.drag.dropped({ where: whereIs(to) }));
    setDrag(undefined);
    if (from !== to) move(from, to);
  }

  function onKey(event: KeyboardEvent, path: string) {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      if (!drag) return aim(path, path);
      const landed = pathOfStep(moveStep(steps, path, drag.to), placeOf(steps, path)?.step) ?? path;
      flushSync(() => drop(drag));
      document.getElementById(stepElementId(landed))?.querySelector("button")?.focus();
    } else if (drag && direction) {
      event.preventDefault();
      const to = targetBeside(steps, path, drag.to, direction) ?? drag.to;
      aim(path, to);
      document.getElementById(gapElementId(to))?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Escape") cancel();
  }

  const nearestGap: CollisionDetection = ({ active, pointerCoordinates, droppableRects }) =>
    targetsFor(steps, String(active.id))
      .map((id) => ({
        id,
        distance: Math.abs((droppableRects.get(id)?.top ?? Infinity) - (pointerCoordinates?.y ?? 0)),
      }))
      .sort((a, b) => a.distance - b.distance);

  return (
    <DndContext
      id={useId()}
      sensors={useSensors(useSensor(PointerSensor, pointer))}
      collisionDetection={nearestGap}
      accessibility={{ announcements, restoreFocus: false }}
      onDragOver={({ active, over }) => aim(String(active.id), String((over ?? active).id))}
      onDragEnd={({ active, over }) => drop({ from: String(active.id), to: String((over ?? active).id) })}
      onDragCancel={cancel}
    >
      <DragContext value={{ drag, helpId, onKey, cancel }}>{children}</DragContext>
      {/* The page is a query container, which would hold a fixed element inside it. */}
      {createPortal(
        <DragOverlay dropAnimation={null}>
          {drag && (
            <p className="panel w-max cursor-grabbing px-2.5 py-1 font-medium shadow-pop">{nameOf(drag.from)}</p>
          )}
        </DragOverlay>,
        document.body,
      )}
      <p id={helpId} hidden>
        {sort.help}
      </p>
      <p aria-live="assertive" className="sr-only">
        {said}
      </p>
    </DndContext>
  );
}
