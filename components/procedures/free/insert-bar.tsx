import { BookOpen, Braces, type LucideIcon, Route, Wrench } from "lucide-react";
import { type ReactNode, type RefObject, useRef } from "react";
import { VariableItems } from "@/components/editor/template/variable-items";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { writeReference } from "@/lib/definition/procedures/references";
import type { EditorHandle } from "./markdown-editor";
import type { Target, Vocabulary } from "./use-vocabulary";

const kinds = [
  ["tool", Wrench],
  ["kb", BookOpen],
  ["procedure", Route],
] as const;

type Props = { editor: RefObject<EditorHandle | null>; targets: Target[]; variables: Vocabulary["variables"] };

/** The same as the completions, for those who will not type brackets. */
export function InsertBar({ editor, targets, variables }: Props) {
  const t = useMessages("proceduresFree");
  const hasInserted = useRef(false);

  function insert(text: string) {
    hasInserted.current = true;
    editor.current?.insert(text);
  }

  function returnToText(event: Event) {
    if (!hasInserted.current) return;
    hasInserted.current = false;
    event.preventDefault();
    editor.current?.focus();
  }

  const menu = (label: string, icon: LucideIcon, items: ReactNode) => (
    <Menu
      key={label}
      align="start"
      onCloseAutoFocus={returnToText}
      trigger={
        <Button size="sm" variant="ghost" icon={icon}>
          {label}
        </Button>
      }
    >
      {items}
    </Menu>
  );

  return (
    <fieldset aria-label={t.insert} className="flex min-w-0 flex-wrap border-b p-1">
      {kinds.map(([kind, icon]) =>
        menu(
          t.kinds[kind],
          icon,
          <Targets targets={targets.filter((target) => target.kind === kind && !target.isDeleted)} onPick={insert} />,
        ),
      )}
      {menu(t.variable, Braces, <VariableItems extraNames={variables} onVariable={(name) => insert(`{{${name}}}`)} />)}
    </fieldset>
  );
}

function Targets({ targets, onPick }: { targets: Target[]; onPick: (text: string) => void }) {
  const t = useMessages("proceduresFree");
  if (targets.length === 0) return <MenuItem disabled>{t.none}</MenuItem>;
  return targets.map(({ kind, id, name }) => (
    <MenuItem key={id} onSelect={() => onPick(writeReference(kind, id))}>
      <span className="truncate">{name}</span>
    </MenuItem>
  ));
}
