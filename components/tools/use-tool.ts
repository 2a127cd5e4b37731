import { createContext, use } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { isRemote, type RemoteTool, type Tool } from "@/lib/definition/schema/tool";

export const ToolContext = createContext<{ tool: Tool; path: string } | null>(null);

/** The tool being edited. `route` is its path in the API, and `path` its place in the definition. */
export function useTool() {
  const context = use(ToolContext);
  if (!context) throw new Error("A tool is only available inside its editor.");
  const { agentId, updateItem } = useDraft();
  const { id } = context.tool;
  // An undo comes later, so it passes a function and does not take back what was edited meanwhile.
  const update = (changes: Partial<Tool> | ((tool: Tool) => Partial<Tool>)) =>
    updateItem(
      "tools",
      id,
      (tool) => ({ ...tool, ...(typeof changes === "function" ? changes(tool) : changes) }) as Tool,
    );
  return { ...context, route: `/agents/${agentId}/tools/${id}`, update };
}

/** For the parts of the editor that are about the request. */
export function useRemoteTool() {
  const { tool, update, ...rest } = useTool();
  if (!isRemote(tool)) throw new Error("A record tool makes no request.");
  const updateRemote = (changes: Partial<RemoteTool> | ((tool: RemoteTool) => Partial<RemoteTool>)) =>
    update((now) => (typeof changes !== "function" ? changes : isRemote(now) ? changes(now) : {}));
  return { tool, update: updateRemote, ...rest };
}

/** The editor's words. A record tool has no system behind it, so it says some things differently. */
export function useToolWords() {
  const isRecord = useTool().tool.kind === "record";
  const { tool, fields, trial } = useMessages("records");
  return {
    tools: { ...useMessages("tools"), ...(isRecord && tool) },
    parameters: { ...useMessages("toolsParameters"), ...(isRecord && fields) },
    trial: { ...useMessages("toolsTry"), ...(isRecord && trial) },
  };
}

export const useToolProblem = (field: string, options?: { exact: boolean }) =>
  useProblem(`${useTool().path}.${field}`, options);

export const toolHref = (agentId: string, toolId?: string) =>
  `/agents/${agentId}/tools${toolId ? `?item=${toolId}` : ""}`;

export const toolName = (tool: Tool): string => tool.label || tool.id;
