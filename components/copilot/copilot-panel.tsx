import { RotateCcw, Sparkles, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SidePanel } from "@/components/editor/side-panel";
import { useProviderStatus } from "@/components/editor/use-provider-status";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink, IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { EmptyState } from "@/components/ui/empty-state";
import { COPILOT_BUTTON_ID } from "./buttons";
import { Composer } from "./composer";
import { Thread } from "./thread";
import { useCopilot } from "./use-copilot";

/** While open, it takes the column of `children`, which stay mounted. */
export function CopilotPanel({ children }: { children: ReactNode }) {
  const { isOpen } = useCopilot();
  return (
    <>
      <div className={isOpen ? "contents xl:hidden" : "contents"}>{children}</div>
      {isOpen && <Panel />}
    </>
  );
}

function Panel() {
  const t = useMessages("copilot");
  const { cancel } = useMessages("ui");
  const { entries, attempt, isBusy, restart, setOpen } = useCopilot();
  const hasModel = useProviderStatus()?.source !== "none";
  const [isRestarting, setIsRestarting] = useState(false);

  function close() {
    setOpen(false);
    // Wait a frame for the sheet to close: until then the page is inert and the button cannot take the focus.
    requestAnimationFrame(() => document.getElementById(COPILOT_BUTTON_ID)?.focus());
  }

  function startOver() {
    restart();
    setIsRestarting(false);
  }

  const header = (
    <>
      <IconButton
        icon={RotateCcw}
        size="sm"
        label={t.restart}
        className="ml-auto"
        disabled={isBusy || (entries.length === 0 && !attempt)}
        onClick={() => setIsRestarting(true)}
      />
      <IconButton icon={X} size="sm" label={t.close} onClick={close} />
    </>
  );
  return (
    <SidePanel title={t.title} header={header} asSheet onClose={close}>
      {/* Not a dialog, which would open beneath the sheet. */}
      {isRestarting && !isBusy && (
        <Callout
          tone="warning"
          className="m-2"
          action={
            <div className="flex gap-2">
              <Button size="sm" onClick={startOver}>
                {t.restartYes}
              </Button>
              <Button size="sm" variant="ghost" onClick={() => setIsRestarting(false)}>
                {cancel}
              </Button>
            </div>
          }
        >
          {t.restartWarning}
        </Callout>
      )}
      {hasModel ? (
        <>
          <Thread />
          <Composer />
        </>
      ) : (
        <div className="p-4">
          <EmptyState
            icon={Sparkles}
            title={t.noModel.title}
            description={t.noModel.body}
            action={
              <ButtonLink href="/settings/provider" variant="primary">
                {t.noModel.action}
              </ButtonLink>
            }
          />
        </div>
      )}
    </SidePanel>
  );
}
