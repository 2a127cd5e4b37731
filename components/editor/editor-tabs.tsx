import { ChartColumn, SlidersHorizontal } from "lucide-react";
import { usePathname } from "next/navigation";
import { useMessages } from "@/components/i18n/use-messages";
import { useDocuments } from "@/components/knowledge/use-documents";
import { currentTab, TabLink, TabMenu } from "@/components/ui/tabs";
import { editorTabs, tabHref, tabOf } from "./tabs";
import { useDraft } from "./use-draft";
import { useProblems } from "./use-problems";

/** They wrap on a phone, so that neither a tab nor its count of problems is ever out of sight. */
export function EditorTabs() {
  const t = useMessages("editor");
  const { agentId } = useDraft();
  // Whichever tab is open, a document that finishes processing stops being a problem.
  useDocuments();
  const problems = useProblems();
  const tabs = editorTabs.map((tab) => ({
    menu: tab.menu,
    href: tabHref(agentId, tab),
    label: t.tabNames[tab.slug],
    problems: problems.filter(({ path }) => tabOf(path) === tab).length,
  }));
  const current = currentTab(tabs, usePathname());
  const tabsIn = (name?: keyof typeof t.menus) => tabs.filter(({ menu }) => menu === name);
  return (
    <nav aria-label={t.tabs} className="flex shrink-0 flex-wrap border-b px-2 sm:gap-x-2 sm:pl-6">
      {tabsIn().map((tab) => (
        <TabLink key={tab.href} tab={tab} isCurrent={tab === current} />
      ))}
      <div className="flex max-sm:ml-auto sm:gap-x-2">
        <TabMenu label={t.menus.setup} icon={SlidersHorizontal} tabs={tabsIn("setup")} current={current} />
        <TabMenu label={t.menus.review} icon={ChartColumn} tabs={tabsIn("review")} current={current} />
      </div>
    </nav>
  );
}
