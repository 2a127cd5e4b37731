import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { records } from "@/db/schema/records";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Tool } from "@/lib/definition/schema/tool";

const onlyIn = (one: Definition, other: Definition) =>
  one.tools.filter((tool) => tool.kind === "record" && !other.tools.some(({ id }) => id === tool.id));

const wordingOf = ({ label, description }: Tool) => label || description;

/**
 * Moves a renamed tool's records to its new id. It waits for publishing, since until then new ones get the old id.
 * A version does not say what was renamed, so that is a tool that left while just one with its wording came.
 */
export async function followRenames(tx: Database, agentId: string, before: Definition, after: Definition) {
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  for (const old of gone) {
    const isAlike = (tool: Tool) => wordingOf(tool) === wordingOf(old);
    const [renamed, ...others] = come.filter(isAlike);
    if (!renamed || others.length > 0 || gone.filter(isAlike).length > 1) continue;
    await tx
      .update(records)
      .set({ tool: renamed.id })
      .where(and(eq(records.agentId, agentId), eq(records.tool, old.id)));
  }
}
