import { business, cards, ground, handingOff, instructions, type PromptContext, situation } from "./sections";

// What never changes within a version comes first, so that providers' caches hit.
const sections = [ground, cards, handingOff, business, instructions, situation];

export function buildPrompt(context: PromptContext): string {
  return sections.flatMap((section) => section(context) ?? []).join("\n\n");
}
