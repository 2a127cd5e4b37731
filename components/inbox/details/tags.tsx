import { X } from "lucide-react";
import { useId, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { MAX_NAME_LENGTH } from "@/lib/inbox/vocabulary";
import { useUpdate } from "../conversation/use-update";
import { useChoices } from "../queries";

export function Tags({ conversation: { id, tags } }: { conversation: TeamConversation }) {
  const t = useMessages("inboxDetails");
  const { remove } = useMessages("ui");
  const listId = useId();
  const update = useUpdate(id);
  const known = useChoices().data?.tags ?? [];
  const [typed, setTyped] = useState("");

  function add(tag: string) {
    if (!tag.trim()) return;
    setTyped("");
    update.mutate({ addTags: [tag] }, { onError: () => setTyped(tag) });
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        add(typed);
      }}
    >
      <Field label={t.tags}>
        <Input
          list={listId}
          value={typed}
          placeholder={t.addTag}
          maxLength={MAX_NAME_LENGTH}
          enterKeyHint="done"
          onChange={({ target, nativeEvent }) => {
            const isTyped = nativeEvent instanceof InputEvent && nativeEvent.inputType !== "insertReplacementText";
            if (!isTyped && known.includes(target.value)) add(target.value);
            else setTyped(target.value);
          }}
        />
      </Field>
      <datalist id={listId}>
        {known
          .filter((tag) => !tags.includes(tag))
          .map((tag) => (
            <option key={tag} value={tag} />
          ))}
      </datalist>
      <ul className="mt-2 flex flex-wrap gap-1 empty:hidden">
        {tags.map((tag) => (
          <li key={tag} className="flex max-w-full items-center rounded bg-subtle pl-2 font-medium text-xs">
            <span className="truncate">{tag}</span>
            <button
              type="button"
              aria-label={remove({ name: tag })}
              className="grid size-6 shrink-0 place-items-center text-muted hover:text-ink"
              onClick={() => update.mutate({ removeTags: [tag] })}
            >
              <X className="size-3" />
            </button>
          </li>
        ))}
      </ul>
    </form>
  );
}
