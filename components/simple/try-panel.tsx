import { RotateCcw, X } from "lucide-react";
import { SidePanel } from "@/components/editor/side-panel";
import { useDraftStore } from "@/components/editor/use-draft";
import { useKept } from "@/components/editor/use-kept";
import { useMessages } from "@/components/i18n/use-messages";
import { newSession, sessionSchema } from "@/components/test-chat/session";
import { TestChat } from "@/components/test-chat/test-chat";
import { IconButton } from "@/components/ui/button";

/** The test chat as an anonymous visitor, without the advanced editor's traces. */
export function TryPanel({ asSheet, onClose }: { asSheet: boolean; onClose: () => void }) {
  const t = useMessages("simple").try;
  const chat = useMessages("testChat");
  const { refused, conflicts } = useDraftStore();
  const [session, setSession] = useKept("simple-chat", sessionSchema);
  const restart = () => setSession(newSession(session.customer));
  return (
    <SidePanel
      title={t.title}
      asSheet={asSheet}
      onClose={onClose}
      header={
        <>
          <IconButton icon={RotateCcw} size="sm" label={chat.restart} className="ml-auto" onClick={restart} />
          <IconButton icon={X} size="sm" label={chat.close} className="xl:hidden" onClick={onClose} />
        </>
      }
    >
      <p className="border-b px-4 py-1.5 text-[13px] text-muted">
        {refused.length + conflicts.length > 0 ? chat.unsaved : t.hint}
      </p>
      <TestChat
        brief
        key={session.startedAt}
        session={session}
        onChange={(changes) =>
          setSession((now) => (now.startedAt === session.startedAt ? { ...now, ...changes } : now))
        }
        onRestart={restart}
      />
    </SidePanel>
  );
}
