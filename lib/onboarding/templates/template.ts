import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { CaseInput } from "@/lib/definition/test-case";

/** Picks the reader's language, so that both wordings sit together in one definition. */
export type Word = <Text>(en: Text, es: Text) => Text;

/** A tool's URL is left empty: publishing asks the admin for their own, and until then nothing is called. */
export type Template = (t: Word) => {
  name: string;
  description: string;
  definition: DefinitionInput;
  cases: CaseInput[];
};

export const whenUnsure = (t: Word) => ({
  id: "unsure",
  name: t("When unsure", "Cuando no sepa"),
  trigger: "FALLBACK" as const,
  content: t(
    "Say plainly that you do not know, never guess, and offer to pass the customer to the team.",
    "Di con claridad que no lo sabes, nunca inventes, y ofrece pasar al cliente con el equipo.",
  ),
});
