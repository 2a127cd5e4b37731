import { renameTool } from "@/lib/definition/edits/rename/rename-tool";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Tool } from "@/lib/definition/schema/tool";

const onlyIn = (side: Definition, other: Definition) =>
  side.tools.filter(({ id }) => !other.tools.some((tool) => tool.id === id));

const nameOf = ({ label, description }: Tool) => label || description;

/**
 * A tool's new id is one change, though it rewrites all that uses the tool. So `before` is given the new ids, and
 * `oldIds` has the old one of each. A wrong guess hides nothing, since the two tools are then compared in full.
 */
export function followRenames(before: Definition, after: Definition) {
  const [gone, added] = [onlyIn(before, after), onlyIn(after, before)];
  const oldIds = new Map<string, string>();
  let renamed = before;
  for (const tool of gone.filter(nameOf)) {
    const [match, ...others] = added.filter((other) => nameOf(other) === nameOf(tool) && !oldIds.has(other.id));
    if (!match || others.length > 0) continue;
    oldIds.set(match.id, tool.id);
    renamed = renameTool(renamed, tool.id, match.id);
  }
  return { before: renamed, oldIds };
}
