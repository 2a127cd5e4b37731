import { PenLine, RotateCcw } from "lucide-react";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useKept } from "@/components/editor/use-kept";
import { useMessages } from "@/components/i18n/use-messages";
import { WriteDialog } from "@/components/knowledge/document-dialogs";
import { useHasModel, WithoutModel } from "@/components/simple/parts";
import { newSession, sessionSchema } from "@/components/test-chat/session";
import { TestChat } from "@/components/test-chat/test-chat";
import { Button, IconButton } from "@/components/ui/button";
import { appearanceOf } from "@/lib/definition/appearance";
import { Screen } from "./screen";
import { SiteStatus } from "./site-status";
import type { Proposal } from "./use-start";

export function TryScreen({ proposal }: { proposal: Proposal }) {
  const t = useMessages("start").try;
  const { draft } = useDraft();
  const [session, setSession] = useKept("start-chat", sessionSchema);
  const [tapped, setTapped] = useState<string[]>([]);
  const [isWriting, setIsWriting] = useState(false);
  function restart() {
    setTapped([]);
    setSession(newSession(session.customer));
  }

  const { questions, starters } = appearanceOf(draft);
  const buttons = [...questions, ...starters.map(({ label }) => label)];
  const all = new Set([...(proposal.latest?.questions ?? []), ...buttons]);
  // Until the conversation begins, the chat shows its own buttons.
  const hidden = session.conversationId ? tapped : [...tapped, ...buttons];
  return (
    <Screen step={3} title={t.title} description={useHasModel() ? t.description : t.withoutModel}>
      <SiteStatus isBrief />
      <div className="flex flex-[1_0_31rem] flex-col gap-2">
        <div className="flex items-start gap-1">
          <ul aria-label={t.questions} className="flex min-w-0 flex-1 gap-1.5 overflow-x-auto pb-1 sm:flex-wrap">
            {[...all]
              .filter((question) => !hidden.includes(question))
              .map((question) => (
                <li key={question} className="shrink-0">
                  <button
                    type="button"
                    className="h-9 rounded-full bg-accent-soft px-3 font-medium text-[13px] text-accent-ink"
                    onClick={() => setTapped([...tapped, question])}
                  >
                    {question}
                  </button>
                </li>
              ))}
          </ul>
          <IconButton icon={RotateCcw} label={useMessages("testChat").restart} onClick={restart} />
        </div>
        <div className="panel relative flex-1 overflow-hidden">
          <div className="absolute inset-0 flex flex-col">
            <TestChat
              brief
              key={session.startedAt}
              session={session}
              say={tapped.at(-1)}
              onChange={(changes) =>
                setSession((now) => (now.startedAt === session.startedAt ? { ...now, ...changes } : now))
              }
              onRestart={restart}
            />
          </div>
        </div>
        <Button size="sm" variant="ghost" icon={PenLine} onClick={() => setIsWriting(true)}>
          {t.teach}
        </Button>
      </div>
      <WriteDialog open={isWriting} onOpenChange={setIsWriting} />
      <WithoutModel>{useMessages("simple").withoutModel}</WithoutModel>
    </Screen>
  );
}
