"use client";

import {
  type Announcements,
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import clsx from "clsx";
import { GripVertical } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "./button";

type Props<Item> = {
  label: string;
  items: readonly Item[];
  /** What a screen reader calls the item. */
  nameOf: (item: Item) => string;
  onReorder: (ids: string[]) => void;
  /** Draws a row, and places `handle` in it. */
  children: (item: Item, handle: ReactNode, index: number) => ReactNode;
};

export function SortableList<Item extends { id: string }>({ label, items, nameOf, onReorder, children }: Props<Item>) {
  const t = useMessages("ui").sort;
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: "auto" }),
  );
  const ids = items.map((item) => item.id);
  const indexOf = (id: UniqueIdentifier) => ids.indexOf(String(id));
  const name = (id: UniqueIdentifier) =>
    items
      .filter((item) => item.id === id)
      .map(nameOf)
      .join();
  const announcements: Announcements = {
    onDragStart: ({ active }) => t.picked({ name: name(active.id) }),
    onDragOver: ({ active, over }) =>
      over ? t.moved({ name: name(active.id), place: indexOf(over.id) + 1, total: ids.length }) : undefined,
    onDragEnd: ({ active, over }) =>
      t.dropped({ name: name(active.id), place: indexOf((over ?? active).id) + 1, total: ids.length }),
    onDragCancel: ({ active }) => t.cancelled({ name: name(active.id) }),
  };

  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      collisionDetection={closestCenter}
      modifiers={[({ transform }) => ({ ...transform, x: 0 })]}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t.help } }}
      onDragEnd={({ active, over }) => {
        if (over && over.id !== active.id) onReorder(arrayMove(ids, indexOf(active.id), indexOf(over.id)));
      }}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol aria-label={label} className="space-y-2">
          {items.map((item, index) => (
            <Row key={item.id} id={item.id} name={nameOf(item)}>
              {(handle) => children(item, handle, index)}
            </Row>
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}

function Row({ id, name, children }: { id: string; name: string; children: (handle: ReactNode) => ReactNode }) {
  const t = useMessages("ui").sort;
  const row = useSortable({ id, attributes: { roleDescription: t.role } });
  return (
    <li
      ref={row.setNodeRef}
      style={{ transform: CSS.Translate.toString(row.transform), transition: row.transition }}
      className={clsx(row.isDragging && "relative z-10 rounded-lg shadow-pop")}
    >
      {children(
        <IconButton
          ref={row.setActivatorNodeRef}
          icon={GripVertical}
          label={t.handle({ name })}
          size="sm"
          className="cursor-grab touch-none"
          {...row.attributes}
          {...row.listeners}
        />,
      )}
    </li>
  );
}
