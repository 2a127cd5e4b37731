import { ListChecks } from "lucide-react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import { toast } from "@/components/ui/toast";
import { planProblems } from "@/lib/definition/plans";
import { MAX_PROCEDURES } from "@/lib/definition/schema/procedure";
import {
  type Ability,
  abilities,
  hasAbility,
  procedureIdOf,
  readAbilities,
  setAbility,
} from "@/lib/onboarding/simple/abilities";
import { askOneByOne, readRequest } from "@/lib/onboarding/simple/questions";
import { Fold, Option, Topic } from "./parts";
import { usePlainProblems } from "./problems";
import { RequestFields } from "./request-fields";

export function Does() {
  const t = useMessages("simple").does;
  const { draft } = useDraft();
  const summary = [t.answer, ...readAbilities(draft).map((ability) => t[ability])]
    .map(({ title }) => title)
    .join(" · ");
  return (
    <Topic id="does" icon={ListChecks} summary={summary}>
      <div className="divide-y">
        <Option {...t.answer} />
        {abilities.map((ability) => (
          <AbilityOption key={ability} ability={ability} />
        ))}
        <Option {...t.handoff} />
      </div>
    </Topic>
  );
}

function AbilityOption({ ability }: { ability: Ability }) {
  const { does: t, problems: words } = useMessages("simple");
  const { plan } = useSignedIn().workspace;
  const { draft, change } = useDraft();
  const id = procedureIdOf(ability);
  const request = readRequest(draft, id);
  const path = `procedures.${draft.procedures.findIndex((procedure) => procedure.id === id)}`;
  const problems = usePlainProblems(path).filter(({ topic }) => topic);
  const lacksForms = problems.some(({ message }) => message === words.noForms);

  function toggle(on: boolean) {
    const next = setAbility(draft, ability, on, plan);
    if (next.procedures.filter(({ deletedAt }) => !deletedAt).length > MAX_PROCEDURES) {
      return toast(t.full, { tone: "danger" });
    }
    if (planProblems(next, plan, draft).length === 0) return change(() => next);
    const run = () => change((now) => askOneByOne(setAbility(now, ability, true, plan), id));
    toast(words.noForms, { tone: "danger", action: { label: t.oneByOne, run } });
  }

  return (
    <Option {...t[ability]} on={hasAbility(draft, ability)} onSwitch={toggle}>
      {lacksForms && (
        <div className="space-y-2">
          <FieldError message={words.noForms} />
          <Button onClick={() => change((now) => askOneByOne(now, id))}>{t.oneByOne}</Button>
        </div>
      )}
      {request && (
        <Fold
          title={t.asks}
          hint={request.questions.map(({ label }) => label).join(" · ")}
          hasProblem={problems.length > 0 && !lacksForms}
        >
          <RequestFields request={request} path={path} />
        </Fold>
      )}
      {request?.hasOtherSteps !== false && <p className="text-[13px] text-muted">{t.customised}</p>}
    </Option>
  );
}
