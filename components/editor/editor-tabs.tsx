import { ChartColumn, ChevronDown, SlidersHorizontal } from "lucide-react";
import { usePathname } from "next/navigation";
import { useMessages } from "@/components/i18n/use-messages";
import { useDocuments } from "@/components/knowledge/use-documents";
import { Menu } from "@/components/ui/menu";
import { currentTab, type Tab, TabItems, TabLink, TabProblems, tabClass } from "@/components/ui/tabs";
import { editorTabs, tabHref, tabOf } from "./tabs";
import { useDraft } from "./use-draft";
import { useProblems } from "./use-problems";

const icons = { setup: SlidersHorizontal, review: ChartColumn };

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
  const tabsIn = (name?: keyof typeof icons) => tabs.filter(({ menu }) => menu === name);
  return (
    <nav aria-label={t.tabs} className="flex shrink-0 flex-wrap border-b px-2 sm:gap-x-2 sm:pl-6">
      {tabsIn().map((tab) => (
        <TabLink key={tab.href} tab={tab} isCurrent={tab === current} />
      ))}
      <div className="flex max-sm:ml-auto sm:gap-x-2">
        <GroupMenu name="setup" tabs={tabsIn("setup")} current={current} />
        <GroupMenu name="review" tabs={tabsIn("review")} current={current} />
      </div>
    </nav>
  );
}

function GroupMenu({ name, tabs, current }: { name: keyof typeof icons; tabs: Tab[]; current?: Tab }) {
  const label = useMessages("editor").menus[name];
  const Icon = icons[name];
  const open = tabs.find((tab) => tab === current);
  const trigger = (
    <button type="button" aria-current={Boolean(open)} className={tabClass(Boolean(open))}>
      <Icon className="size-4" />
      <span className="max-sm:sr-only">{open ? `${label}: ${open.label}` : label}</span>
      <ChevronDown className="-ml-0.5 size-3.5" />
      <TabProblems floats count={tabs.reduce((sum, { problems = 0 }) => sum + problems, 0)} />
    </button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      <TabItems tabs={tabs} current={current} />
    </Menu>
  );
}
