import { ArrowLeft, MessageCircle } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { SaveStatus } from "@/components/editor/editor-header";
import { SaveNotices } from "@/components/editor/save-notices";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink } from "@/components/ui/button";
import { PageBody } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { GoLive } from "./go-live";
import { agentHref, ToAdvanced } from "./mode";
import { TryPanel } from "./try-panel";

export function SimpleFrame({ children }: { children: ReactNode }) {
  const t = useMessages("simple");
  const editor = useMessages("editor");
  const { agentId, draft } = useDraft();
  const [isTrying, setIsTrying] = useState(false);
  const pathname = usePathname();
  const home = agentHref(agentId, true);
  const tabs = [
    { href: home, label: t.tabs.agent },
    { href: "/inbox", label: useMessages("inbox").title },
    { href: "/records", label: useMessages("records").title },
    { href: `/agents/${agentId}/results`, label: t.tabs.results },
  ];
  return (
    <div className="flex h-full flex-col">
      <div className="flex shrink-0 items-center gap-1 px-2 pt-1.5">
        <ButtonLink href="/agents" variant="ghost" size="sm" icon={ArrowLeft} aria-label={editor.back} />
        <h1 className="flex-1 truncate font-semibold text-[15px] tracking-tight">{draft.name || editor.untitled}</h1>
        <ToAdvanced />
      </div>
      <Tabs label={editor.tabs} tabs={tabs} className="px-2 sm:pl-6" />
      <div className="flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <SaveNotices />
          <div key={pathname} className="relative min-h-0 flex-1 overflow-y-auto">
            <PageBody>{children}</PageBody>
          </div>
          <div data-toasts-above className="flex shrink-0 items-center gap-2 border-t py-2 pr-3 pl-1 sm:px-6">
            <SaveStatus />
            <Button icon={MessageCircle} className="xl:hidden" onClick={() => setIsTrying(true)}>
              {t.try.open}
            </Button>
            <GoLive />
          </div>
        </div>
        <TryPanel asSheet={isTrying} onClose={() => setIsTrying(false)} />
      </div>
    </div>
  );
}
