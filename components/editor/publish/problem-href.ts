import type { Definition } from "@/lib/definition/schema/definition";
import { itemAt } from "../draft/locate";
import { stepAt } from "../place-name";
import { tabOf } from "../tabs";

/** The page on which what is at a path of the definition can be mended. */
export function problemHref(agentId: string, draft: Definition, path: string): string {
  const [list, index] = path.split(".");
  const item = list === "documents" ? draft.documents[Number(index)] : itemAt(draft, path)?.item;
  const step = stepAt(draft, path);
  return `/agents/${agentId}/${tabOf(path).slug}${item ? `?item=${item.id}` : ""}${step ? `&step=${step.path}` : ""}`;
}
