import clsx from "clsx";
import { ArrowLeft, Check, CircleAlert, LoaderCircle, MessageCircle } from "lucide-react";
import { PublishedBadge } from "@/components/agents/published-badge";
import { CopilotButton } from "@/components/copilot/buttons";
import { useMessages } from "@/components/i18n/use-messages";
import { ToSimple } from "@/components/simple/mode";
import { Button, ButtonLink } from "@/components/ui/button";
import { PublishButton } from "./publish/publish-button";
import { useDraftStore } from "./use-draft";

export function EditorHeader({ onTest }: { onTest: () => void }) {
  const t = useMessages("editor");
  const chat = useMessages("testChat");
  const { draft, saved } = useDraftStore();
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-2 py-2 pr-3">
      <div className="flex min-w-0 flex-1 items-center gap-2 max-sm:basis-full">
        <ButtonLink href="/agents" variant="ghost" size="sm" icon={ArrowLeft} aria-label={t.back} title={t.back} />
        <div className="flex min-w-0 flex-wrap items-center gap-x-2 max-sm:flex-1">
          <h1 className="truncate font-semibold text-[15px] tracking-tight">{draft.name || t.untitled}</h1>
          <PublishedBadge {...saved} />
        </div>
        <ToSimple />
      </div>
      <SaveStatus />
      <CopilotButton />
      <Button icon={MessageCircle} className="xl:hidden" onClick={onTest}>
        {chat.open}
      </Button>
      <PublishButton />
    </div>
  );
}

const icons = { saving: LoaderCircle, saved: Check, failed: CircleAlert };

export function SaveStatus() {
  const t = useMessages("editor");
  const { waiting, refused, conflicts, outage } = useDraftStore();
  const isStuck = outage || refused.length + conflicts.length > 0;
  const status = isStuck ? "failed" : waiting.length > 0 ? "saving" : "saved";
  const Icon = icons[status];
  return (
    <p
      role="status"
      className={clsx(
        "mr-auto flex min-w-0 items-center gap-1.5 pl-2 text-[13px] max-sm:flex-1",
        isStuck ? "text-danger" : "text-muted",
      )}
    >
      <Icon className={clsx("size-3.5 shrink-0", status === "saving" && "animate-spin")} />
      <span className="truncate">{t.status[status]}</span>
    </p>
  );
}
