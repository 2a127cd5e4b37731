import { Sparkles } from "lucide-react";
import { useProviderStatus } from "@/components/editor/use-provider-status";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import type { Trace } from "@/lib/engine/trace";
import { useCopilot } from "./use-copilot";

export const COPILOT_BUTTON_ID = "copilot-button";

export function CopilotButton() {
  const t = useMessages("copilot");
  const { isOpen, setOpen } = useCopilot();
  return (
    <Button
      id={COPILOT_BUTTON_ID}
      icon={Sparkles}
      aria-expanded={isOpen}
      className="aria-expanded:bg-accent-soft"
      onClick={() => setOpen(!isOpen)}
    >
      <span className="max-sm:sr-only">{t.title}</span>
    </Button>
  );
}

export function ExplainButton({ reply: { conversationId, messageId } }: { reply: Trace }) {
  const t = useMessages("copilot");
  const { ask, isBusy, setOpen } = useCopilot();
  const hasModel = useProviderStatus()?.source !== "none";

  function explain() {
    setOpen(true);
    if (hasModel) ask({ text: t.explainRequest, reply: { conversationId, messageId } });
  }

  return (
    <button
      type="button"
      disabled={isBusy}
      className="flex items-center gap-1 py-1 font-sans text-muted text-xs enabled:hover:text-ink disabled:opacity-50"
      onClick={explain}
    >
      <Sparkles className="size-3.5" />
      {t.explain}
    </button>
  );
}
