import clsx from "clsx";
import { CircleAlert, Sparkles, Trash2, TriangleAlert, Wrench } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { cardIcons } from "@/components/cards/card-types";
import { useDraft } from "@/components/editor/use-draft";
import { useProblems } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { Switch } from "@/components/ui/switch";
import type { Instruction } from "@/lib/definition/schema/instruction";
import { toolsOf } from "./guarded-tools";
import { triggerIcons } from "./triggers";
import { useInstruction } from "./use-instruction";

const TOOLS_SHOWN = 2;

type Props = { instruction: Instruction; handle: ReactNode; focused: boolean; onOpen: () => void };

export function InstructionRow({ instruction, handle, focused, onOpen }: Props) {
  const t = useMessages("instructions");
  const { types } = useMessages("cards");
  const ui = useMessages("ui");
  const { name, path, needsModel, switchedOff, update, remove } = useInstruction(instruction);
  const { enabled, trigger, action, condition, content } = instruction;
  const problems = useProblems(path).length;
  const tools = toolsOf(useDraft().draft, instruction);

  // Coming back from an instruction leaves the keyboard, and the scroll, where they were.
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (focused) opener.current?.focus();
  }, [focused]);

  return (
    <div className="panel flex items-start gap-1 p-2 hover:border-line-strong">
      {handle}
      <div className="relative min-w-0 flex-1 px-1 py-1">
        <button
          ref={opener}
          type="button"
          onClick={onOpen}
          className={clsx(
            "block max-w-full truncate text-left font-medium after:absolute after:inset-0",
            !enabled && "text-muted",
          )}
        >
          {name}
        </button>
        <p className="truncate text-[13px] text-muted">
          {content || (trigger === "INTENT" && condition) || action?.message}
        </p>
        <div className="mt-2 -mr-18 flex flex-wrap gap-1.5">
          <Badge icon={triggerIcons[trigger]}>{t.triggers[trigger].label}</Badge>
          {action && (
            <Badge tone={enabled ? "accent" : "neutral"} icon={cardIcons[action.type]}>
              {types[action.type].label}
            </Badge>
          )}
          {tools.slice(0, TOOLS_SHOWN).map(({ id, label }) => (
            <Badge key={id} icon={Wrench}>
              {label || id}
            </Badge>
          ))}
          {tools.length > TOOLS_SHOWN && <Badge>+{tools.length - TOOLS_SHOWN}</Badge>}
          {!enabled && <Badge>{t.off}</Badge>}
          {needsModel && (
            <Badge tone="warning" icon={Sparkles}>
              {t.needsModel}
            </Badge>
          )}
          {problems > 0 && (
            <Badge tone="danger" icon={CircleAlert}>
              {ui.problems({ count: problems })}
            </Badge>
          )}
        </div>
        <div role="status" className="-mr-18">
          {switchedOff && (
            <p className="mt-2 flex gap-1.5 text-[13px] text-warning">
              <TriangleAlert className="mt-0.5 size-3.5 shrink-0" />
              {t.unavailable({ tools: switchedOff })}
            </p>
          )}
        </div>
      </div>
      <div className="flex items-center gap-2">
        <Switch
          hideLabel
          label={t.enabled({ name })}
          checked={enabled}
          onCheckedChange={(on) => update({ enabled: on })}
        />
        <IconButton icon={Trash2} size="sm" label={t.delete({ name })} onClick={remove} />
      </div>
    </div>
  );
}
