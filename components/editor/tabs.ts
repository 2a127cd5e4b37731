import { workflowHref } from "@/components/workflow/place";
import type { Messages } from "@/lib/language/dashboard";

type EditorTab = { slug: keyof Messages["editor"]["tabNames"]; owns: string[] };

const general: EditorTab = { slug: "general", owns: [] };

/** `owns` lists the parts of the definition that it edits. */
export const editorTabs: EditorTab[] = [
  general,
  { slug: "instructions", owns: ["instructions"] },
  { slug: "procedures", owns: ["procedures"] },
  { slug: "workflow", owns: ["routes"] },
  { slug: "knowledge", owns: ["documents"] },
  { slug: "tools", owns: ["tools"] },
  { slug: "variables", owns: ["variables"] },
  { slug: "limits", owns: ["handoff", "limits"] },
  { slug: "widget", owns: ["widget"] },
  { slug: "channels", owns: ["link"] },
  { slug: "tests", owns: [] },
  { slug: "versions", owns: [] },
  { slug: "log", owns: [] },
  { slug: "results", owns: [] },
  { slug: "overview", owns: [] },
];

/** Routes are edited on the workspace's map. */
export const tabHref = (agent: string, { slug }: EditorTab): string =>
  slug === "workflow" ? workflowHref({ agent }) : `/agents/${agent}/${slug}`;

export const tabOf = (path: string): EditorTab =>
  editorTabs.find(({ owns }) => owns.includes(path.split(".")[0] ?? "")) ?? general;
