import { ChevronDown } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { FieldGroup } from "@/components/ui/field";
import { Menu, MenuChoices } from "@/components/ui/menu";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { useUpdate } from "../conversation/use-update";
import { useAssignable, useAssigneeName } from "../people";

/** A menu, since arrows change a `select` at each step, which would assign it to everyone on the way and tell them. */
export function Assignee({ conversation }: { conversation: TeamConversation }) {
  const t = useMessages("inboxDetails");
  const update = useUpdate(conversation.id);
  const members = useAssignable(conversation).map(({ id, name }) => ({ value: id, label: name }));
  const assigneeId = (update.isPending ? update.variables : conversation).assigneeId ?? null;
  const name = useAssigneeName({ ...conversation, assigneeId });
  const trigger = (
    <button type="button" className="control flex h-9 items-center gap-2">
      <span className="sr-only">{t.assignee}</span>
      <span className="flex-1 truncate text-left">{assigneeId ? name : t.nobody}</span>
      <ChevronDown className="size-4 shrink-0 text-muted" />
    </button>
  );
  return (
    <FieldGroup label={t.assignee}>
      <Menu trigger={trigger} align="start">
        <MenuChoices
          label={t.assignee}
          value={assigneeId ?? ""}
          options={[{ value: "", label: t.nobody }, ...members]}
          onChange={(id) => update.mutate({ assigneeId: id || null })}
        />
      </Menu>
    </FieldGroup>
  );
}
