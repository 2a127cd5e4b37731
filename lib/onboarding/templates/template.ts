import type { PlanName } from "@/lib/definition/plans";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { CaseInput } from "@/lib/definition/test-case";
import type { Language } from "@/lib/language/languages";
import type { Texts } from "@/lib/language/texts";

export type Words = Texts["templates"];

/** An HTTP tool's URL is left empty: publishing asks the admin for their own, and until then nothing is called. */
export type Template = (
  t: Words,
  language: Language,
  plan: PlanName,
) => {
  name: string;
  description: string;
  definition: DefinitionInput;
  cases: CaseInput[];
};

export const whenUnsure = (t: Words) => ({
  id: "unsure",
  name: t.whenUnsure.name,
  trigger: "FALLBACK" as const,
  content: t.whenUnsure.content,
});
