import { useSampleScope } from "@/components/cards/use-samples";
import type { Known } from "@/components/editor/template/step-scope";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import type { Step } from "@/lib/definition/schema/procedure";
import { yesNoChoices } from "./known-variables";
import { sampleRun } from "./sample-run";

/** What can be read once these steps have run. */
export function useKnown(steps: Step[]): Known {
  const { yes, no } = useMessages("proceduresSteps");
  return sampleRun(steps, useDraft().draft.tools, useSampleScope(), yesNoChoices(yes, no));
}
