"use client";

import { useSearchParams } from "next/navigation";
import { useDraft } from "@/components/editor/use-draft";
import { useKeepFocus } from "@/components/editor/use-keep-focus";
import { ToolEditor } from "./tool-editor";
import { ToolList } from "./tool-list";
import { ToolContext } from "./use-tool";

export function ToolsTab() {
  const { tools } = useDraft().draft;
  const selected = useSearchParams().get("item");
  const index = tools.findIndex(({ id }) => id === selected);
  const tool = tools[index];
  useKeepFocus(tool?.id);
  if (!tool) return <ToolList />;
  return (
    <ToolContext key={tool.id} value={{ tool, path: `tools.${index}` }}>
      <ToolEditor />
    </ToolContext>
  );
}
