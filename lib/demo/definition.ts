import type { DefinitionInput } from "@/lib/definition/schema/definition";
import { emergenciesIn } from "@/lib/onboarding/templates/trades";
import { CLINIC_TIME_ZONE, type Demo } from "./clinic";
import { demoInstructions } from "./instructions";
import { demoProcedures } from "./procedures";
import { demoTools } from "./tools";

/** An ordinary definition: an admin could have built all of it in the editor. */
export function demoDefinition(demo: Demo, origin: string): DefinitionInput {
  const t = demo.agent;
  const title = demo.clinic.name;
  return {
    name: `${title} (demo)`,
    language: demo.language,
    timeZone: CLINIC_TIME_ZONE,
    country: "MX",
    prompt: t.prompt(title),
    tools: demoTools(demo, origin),
    instructions: demoInstructions(demo),
    procedures: demoProcedures(demo),
    handoff: { reasons: emergenciesIn(demo.language).map(({ says: _says, ...reason }) => reason) },
    widget: {
      title,
      greeting: t.greeting,
    },
    link: true,
  };
}
