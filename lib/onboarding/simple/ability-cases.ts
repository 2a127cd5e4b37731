import type { Definition } from "@/lib/definition/schema/definition";
import type { CaseInput } from "@/lib/definition/test-case";
import { textsIn } from "@/lib/language/texts";
import { accepts, rejects, says, script } from "@/lib/test-cases/write-case";
import { procedureIdOf, readAbilities } from "./abilities";
import { type Question, readRequest } from "./questions";

const samples: Record<string, string> = { name: "Ana Ruiz", contact: "ana@example.com", time: "13:30" };

function sampleFor({ name, label, type }: Question): string | number {
  if (type === "number") return 2;
  return type === "date" ? "2035-05-14" : (samples[name] ?? label);
}

/** Test cases for the abilities of a new agent. They pass with a model and without one. */
export function abilityCases(definition: Definition): CaseInput[] {
  const t = textsIn(definition.language).abilities.cases;
  return readAbilities(definition).flatMap((ability): CaseInput[] => {
    const request = readRequest(definition, procedureIdOf(ability));
    if (!request) return [];
    const { id: procedure, name, examples, trigger } = request.procedure;
    const tool = request.tool.id;
    const asks = says(examples[0] ?? trigger);
    const keepsNothing: CaseInput["expectations"] = [
      { type: "procedure", procedure },
      { type: "tool", tool, not: true },
    ];
    // Basic mode reads some typed answers back and a model does not, so no one script answers both.
    if (request.formAt < 0) return [{ name: t.asks({ name }), customer: script(asks), expectations: keepsNothing }];

    const needed = request.questions.filter(({ required }) => required);
    const args = Object.fromEntries(needed.map((question) => [question.name, sampleFor(question)]));
    return [
      {
        name: t.stores({ name }),
        customer: script(asks, accepts(args)),
        mocks: [{ tool }],
        expectations: [{ type: "tool", tool, args }],
      },
      { name: t.cancelled({ name }), customer: script(asks, rejects), expectations: keepsNothing },
    ];
  });
}
