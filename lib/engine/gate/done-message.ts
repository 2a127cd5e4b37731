import type { Tool } from "@/lib/definition/schema/tool";
import { render, type Scope } from "@/lib/definition/template/render";
import { packs } from "@/lib/language/languages";

/** What is said of a tool's success without a model. Empty if the admin wrote nothing, unless it stored a record. */
export function doneMessageOf({ id, kind, doneMessage = "" }: Tool, scope: Scope): string {
  const own = render(doneMessage, scope).trim();
  if (own || kind !== "record") return own;
  // "Done: Book a table" would be untrue.
  const { recorded } = packs[scope.spoken ?? scope.language].phrases.customer;
  return recorded(render(`{{ results["${id}"].reference }}`, scope));
}
