import { useMessages } from "@/components/i18n/use-messages";
import { Dialog } from "@/components/ui/dialog";
import { Switch } from "@/components/ui/switch";
import { views } from "@/lib/inbox/vocabulary";
import { useShortcutsEnabled } from "./use-shortcuts";

const single = {
  next: "J",
  previous: "K",
  search: "/",
  reply: "R",
  note: "N",
  suggest: "S",
  take: "T",
  giveBack: "G",
  resolve: "E",
  snooze: "Z",
  move: "M",
  undo: "U",
  decide: "P",
  help: "?",
};
const viewKeys = Object.fromEntries(views.map((view, index) => [view, String(index + 1)]));
export const writingKeys = {
  send: "Ctrl / ⌘ + Enter",
  sendAndResolve: "Ctrl / ⌘ + Shift + Enter",
  saved: "/",
  leave: "Esc",
};

function Keys({ keys, names }: { keys: Record<string, string>; names: Record<string, string> }) {
  return (
    <dl className="space-y-1.5">
      {Object.entries(keys).map(([action, key]) => (
        <div key={action} className="flex items-center justify-between gap-4">
          <dt>{names[action]}</dt>
          <dd>
            <kbd className="inline-block min-w-6 whitespace-nowrap rounded border border-line-strong bg-subtle px-1.5 text-center font-sans text-xs/5">
              {key}
            </kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages("inbox").shortcuts;
  const viewNames = useMessages("inboxList").views;
  const [enabled, setEnabled] = useShortcutsEnabled();
  return (
    <Dialog open onOpenChange={onClose} title={t.title} size="sm">
      <Switch label={t.enabled} checked={enabled} onCheckedChange={(on) => setEnabled(() => on)} />
      <Keys keys={single} names={t} />
      <h3 className="border-t pt-3 font-medium text-muted text-xs">{t.whileWriting}</h3>
      <Keys keys={writingKeys} names={t} />
      <h3 className="border-t pt-3 font-medium text-muted text-xs">{t.views}</h3>
      <Keys keys={viewKeys} names={viewNames} />
    </Dialog>
  );
}
