import { workflowHref } from "@/components/workflow/place";
import type { Messages } from "@/lib/language/dashboard";

export type TabSlug = keyof Messages["editor"]["tabNames"];

type EditorTab = { slug: TabSlug; owns: string[]; menu?: keyof Messages["editor"]["menus"] };

const general: EditorTab = { slug: "general", owns: [], menu: "setup" };

/**
 * `owns` lists the parts of the definition that it edits. The five tabs in daily use and the two menus that hold the
 * rest make seven, which is all that an admin should have to scan: a new tab goes in a menu.
 */
export const editorTabs: EditorTab[] = [
  { slug: "instructions", owns: ["instructions"] },
  { slug: "procedures", owns: ["procedures"] },
  { slug: "knowledge", owns: ["documents"] },
  { slug: "tools", owns: ["tools"] },
  { slug: "limits", owns: ["handoff", "limits"] },
  general,
  { slug: "variables", owns: ["variables"], menu: "setup" },
  { slug: "workflow", owns: ["routes"], menu: "setup" },
  { slug: "widget", owns: ["widget"], menu: "setup" },
  { slug: "channels", owns: ["link"], menu: "setup" },
  { slug: "tests", owns: [], menu: "review" },
  { slug: "versions", owns: [], menu: "review" },
  { slug: "log", owns: [], menu: "review" },
  { slug: "results", owns: [], menu: "review" },
  { slug: "overview", owns: [], menu: "review" },
];

/** Routes are edited on the workspace's map. */
export const tabHref = (agent: string, { slug }: { slug: TabSlug }): string =>
  slug === "workflow" ? workflowHref({ agent }) : `/agents/${agent}/${slug}`;

export const tabOf = (path: string): EditorTab =>
  editorTabs.find(({ owns }) => owns.includes(path.split(".")[0] ?? "")) ?? general;
