import { Plus, Trash2 } from "lucide-react";
import Link from "next/link";
import { MinimumField } from "@/components/cards/minimum-field";
import { problemHref } from "@/components/editor/publish/problem-list";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Menu, MenuItem } from "@/components/ui/menu";
import { StringListInput } from "@/components/ui/string-list-input";
import { Textarea } from "@/components/ui/textarea";
import { toast } from "@/components/ui/toast";
import { unusedName } from "@/lib/definition/identifier";
import { MAX_FIELDS } from "@/lib/definition/schema/action";
import {
  addQuestion,
  changeQuestion,
  type Question,
  type QuestionChanges,
  type Request,
  removeQuestion,
  setThanks,
  takenNames,
} from "@/lib/onboarding/simple/questions";
import { useErrors } from "./problems";

const kinds = ["text", "textarea", "number", "date", "email", "contact", "select"] as const;

/** What an ability is called, asks for and says at the end. `path` is its procedure's. */
export function RequestFields({ request, path }: { request: Request; path: string }) {
  const t = useMessages("simple").does;
  const { agentId, draft, change, updateItem } = useDraft();
  const errorAt = useErrors();
  const { procedure, questions, storesAt, thanks = "" } = request;

  function add(type: Question["type"]) {
    const name = unusedName("answer", takenNames(request));
    const question = { name, label: "", type, required: true, ...(type === "select" && { options: [] }) };
    change((now) => addQuestion(now, procedure.id, question));
  }

  return (
    <>
      {questions.map((question, index) => (
        <QuestionFields
          key={question.path}
          {...{ request, question, number: index + 1 }}
          path={`${path}.${question.path}`}
        />
      ))}
      <Menu
        align="start"
        trigger={
          <Button icon={Plus} disabled={questions.length >= MAX_FIELDS}>
            {t.addQuestion}
          </Button>
        }
      >
        {kinds.map((kind) => (
          <MenuItem key={kind} onSelect={() => add(kind)}>
            {t.kinds[kind]}
          </MenuItem>
        ))}
      </Menu>
      <Field label={t.thanks} hint={t.thanksHint} error={errorAt(`${path}.steps.${storesAt + 1}`)}>
        <Textarea
          rows={2}
          maxLength={8000}
          value={thanks}
          onChange={({ target }) => change((now) => setThanks(now, procedure.id, target.value))}
        />
      </Field>
      <Field label={t.name} error={errorAt(`${path}.name`)}>
        <Input
          maxLength={200}
          value={procedure.name}
          onChange={({ target }) => updateItem("procedures", procedure.id, { name: target.value })}
        />
      </Field>
      <Field label={t.examples} hint={t.examplesHint} error={errorAt(`${path}.examples`)}>
        <StringListInput
          maxLength={1000}
          value={procedure.examples}
          onChange={(examples) => updateItem("procedures", procedure.id, { examples })}
        />
      </Field>
      <Link href={problemHref(agentId, draft, path)} prefetch={false} className="link inline-block text-[13px]">
        {t.more}
      </Link>
    </>
  );
}

type Props = { request: Request; question: Question; number: number; path: string };

function QuestionFields({ request: { procedure, tool, questions, formAt }, question, number, path }: Props) {
  const { does: t, removed } = useMessages("simple");
  const { change, addItem } = useDraft();
  const errorAt = useErrors();
  const { name, label, type, required = false, options, min } = question;
  const edit = (changes: QuestionChanges) => change((now) => changeQuestion(now, procedure.id, name, changes));

  function remove() {
    change((now) => removeQuestion(now, procedure.id, name));
    toast(removed, {
      undo() {
        addItem("tools", tool);
        addItem("procedures", procedure);
      },
    });
  }

  return (
    <div className="space-y-1">
      <div className="flex items-start gap-1">
        <Field
          hideLabel
          label={t.question({ number })}
          error={errorAt(`${path}.label`) ?? errorAt(`${path}.question`)}
          className="flex-1"
        >
          <Input
            maxLength={1000}
            placeholder={t.questionExample}
            value={label}
            onChange={({ target }) => edit({ label: target.value })}
          />
        </Field>
        <IconButton
          icon={Trash2}
          label={t.removeQuestion({ number })}
          disabled={questions.length === 1}
          onClick={remove}
        />
      </div>
      <div className="flex items-center justify-between pr-10 text-[13px] text-muted">
        {t.kinds[type]}
        {formAt >= 0 && (
          <Checkbox label={t.required} checked={required} onCheckedChange={(on) => edit({ required: on })} />
        )}
      </div>
      <div className="text-[13px] empty:hidden">
        <MinimumField type={type} min={min} onChange={(least) => edit({ min: least })} />
      </div>
      {type === "select" && Array.isArray(options) && (
        <Field label={t.options} error={errorAt(`${path}.options`)}>
          <StringListInput
            maxLength={1000}
            value={options.map((option) => option.label)}
            onChange={(labels) =>
              edit({
                options: labels.map(
                  (text) => options.find((old) => old.label === text) ?? { value: text, label: text },
                ),
              })
            }
          />
        </Field>
      )}
    </div>
  );
}
