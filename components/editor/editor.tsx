"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { CopilotPanel } from "@/components/copilot/copilot-panel";
import { CopilotProvider } from "@/components/copilot/use-copilot";
import { useIsSimplePage } from "@/components/simple/mode";
import { SimpleFrame } from "@/components/simple/simple-frame";
import { TestChatPanel } from "@/components/test-chat/test-chat-panel";
import { PageBody } from "@/components/ui/section";
import { EditorHeader } from "./editor-header";
import { EditorTabs } from "./editor-tabs";
import { OpenDraft } from "./open-draft";
import { ProviderNotice } from "./provider-notice";
import { SaveNotices } from "./save-notices";

export function Editor({ agentId, children }: { agentId: string; children: ReactNode }) {
  const Frame = useIsSimplePage() ? SimpleFrame : AdvancedFrame;
  return (
    <OpenDraft agentId={agentId}>
      <CopilotProvider>
        <Frame>{children}</Frame>
      </CopilotProvider>
    </OpenDraft>
  );
}

function AdvancedFrame({ children }: { children: ReactNode }) {
  const [isTesting, setIsTesting] = useState(false);
  return (
    <div className="flex h-full flex-col">
      <EditorHeader onTest={() => setIsTesting(true)} />
      <EditorTabs />
      <div className="flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <SaveNotices />
          {/* Keyed so that each tab starts at its top. */}
          <div key={usePathname()} className="relative min-h-0 flex-1 overflow-y-auto">
            <ProviderNotice />
            <PageBody>{children}</PageBody>
          </div>
        </div>
        <CopilotPanel>
          <TestChatPanel asSheet={isTesting} onClose={() => setIsTesting(false)} />
        </CopilotPanel>
      </div>
    </div>
  );
}
