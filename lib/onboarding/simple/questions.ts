import { findItem } from "@/lib/definition/edits/items";
import type { FieldDefinition } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure, Step, StepOf } from "@/lib/definition/schema/procedure";
import type { Property, Tool } from "@/lib/definition/schema/tool";
import { textsIn } from "@/lib/language/texts";

// An ability's questions are the fields of a form or, on plans without forms, `ask` steps. Each edit here changes only
// the keys that it names, so whatever the advanced editor added around them stays.

export type Question = Pick<FieldDefinition, "name" | "label" | "type" | "required" | "options" | "min">;

const without = <Value>(values: Record<string, Value> | undefined, name: string) =>
  Object.fromEntries(Object.entries(values ?? {}).filter(([key]) => key !== name));

const formIn = (step?: Step) => (step?.type === "card" && step.action.type === "form" ? step.action : undefined);

export const withProcedure = (definition: Definition, procedure: Procedure): Definition => ({
  ...definition,
  procedures: definition.procedures.map((other) => (other.id === procedure.id ? procedure : other)),
});

/** A procedure that asks and then stores a record, taken apart. Any other kind is for the advanced editor. */
export function readRequest(definition: Definition, id: string) {
  const procedure = findItem(definition, "procedures", id);
  if (procedure?.type !== "structured") return undefined;
  const { steps } = procedure;
  const toolOf = (step?: Step) => (step?.type === "tool" ? findItem(definition, "tools", step.tool) : undefined);
  const storesAt = steps.findIndex((step) => toolOf(step)?.kind === "record");
  const tool = toolOf(steps[storesAt]);
  if (!tool) return undefined;
  const asking = steps.slice(0, storesAt);
  const questions = asking.flatMap((step, at): (Question & { path: string })[] =>
    step.type === "ask"
      ? [{ ...questionOf(step), path: `steps.${at}` }]
      : (formIn(step)?.fields ?? []).map((field, index) => ({ ...field, path: `steps.${at}.action.fields.${index}` })),
  );
  const formAt = asking.findLastIndex(formIn);
  const after = steps[storesAt + 1];
  const thanks = after?.type === "say" ? after.text : undefined;
  const shown = asking.filter((step) => step.type === "ask" || formIn(step)).length + (thanks === undefined ? 1 : 2);
  return { procedure, tool, storesAt, formAt, questions, thanks, hasOtherSteps: shown < steps.length };
}

export type Request = NonNullable<ReturnType<typeof readRequest>>;

function questionOf({ variable, question, expect = "text", options, min }: StepOf<"ask">): Question {
  const type = expect === "choice" ? "select" : expect === "boolean" ? "text" : expect;
  return { name: variable, label: question, type, required: true, options, min };
}

function askStep({ name, label, type, options, sensitive, min }: FieldDefinition): StepOf<"ask"> {
  const expect = type === "select" ? "choice" : type === "textarea" || type === "file" ? "text" : type;
  return {
    type: "ask",
    variable: name,
    question: label,
    expect,
    ...(options && { options }),
    ...(sensitive && { sensitive }),
    ...(min !== undefined && { min }),
  };
}

function propertyOf({ label: title, type }: Question): Property {
  if (type === "number") return { type, title };
  return { type: "string", title, ...((type === "date" || type === "email") && { format: type }) };
}

function withFields(step: Step, change: (fields: FieldDefinition[]) => FieldDefinition[]): Step {
  const form = formIn(step);
  return form ? { type: "card", action: { ...form, fields: change(form.fields) } } : step;
}

type Edited = { steps: Step[]; parameters?: Tool["parameters"] };

function edit(definition: Definition, id: string, change: (request: Request) => Edited): Definition {
  const request = readRequest(definition, id);
  if (!request) return definition;
  const { steps, parameters } = change(request);
  const tools = definition.tools.map((tool) => (tool === request.tool && parameters ? { ...tool, parameters } : tool));
  return withProcedure({ ...definition, tools }, { ...request.procedure, steps });
}

function requiring({ required = [] }: Tool["parameters"], name: string, isRequired?: boolean): string[] {
  return isRequired ? [...new Set([...required, name])] : required.filter((other) => other !== name);
}

/** The names that a new question cannot take. */
export const takenNames = ({ questions, tool }: Request): string[] => [
  ...questions.map(({ name }) => name),
  ...Object.keys(tool.parameters.properties ?? {}),
];

export const addQuestion = (definition: Definition, id: string, question: Question): Definition =>
  edit(definition, id, ({ procedure, tool: { parameters }, storesAt, formAt }) => {
    const { name } = question;
    const steps = procedure.steps.flatMap((step, at): Step[] => {
      if (at === formAt) return [withFields(step, (fields) => [...fields, question])];
      if (at !== storesAt || step.type !== "tool") return [step];
      const stores = { ...step, input: { ...step.input, [name]: `{{${name}}}` } };
      return formAt < 0 ? [askStep(question), stores] : [stores];
    });
    const properties = { ...parameters.properties, [name]: propertyOf(question) };
    return {
      steps,
      parameters: { ...parameters, properties, required: requiring(parameters, name, question.required) },
    };
  });

export type QuestionChanges = Partial<Pick<Question, "label" | "required" | "options" | "min">>;

/** A new label also heads the question's column in the records. */
export const changeQuestion = (definition: Definition, id: string, name: string, changes: QuestionChanges) =>
  edit(definition, id, ({ procedure, tool: { parameters }, storesAt }) => {
    const { label, required, ...others } = changes;
    const steps = procedure.steps.map((step, at) => {
      if (at >= storesAt) return step;
      if (step.type === "ask" && step.variable === name) {
        return { ...step, question: label ?? step.question, ...others };
      }
      return withFields(step, (fields) =>
        fields.map((field) => (field.name === name ? { ...field, ...changes } : field)),
      );
    });
    const property = parameters.properties?.[name];
    if (!property) return { steps };
    return {
      steps,
      parameters: {
        ...parameters,
        ...(label !== undefined && { properties: { ...parameters.properties, [name]: { ...property, title: label } } }),
        ...(required !== undefined && { required: requiring(parameters, name, required) }),
      },
    };
  });

export const removeQuestion = (definition: Definition, id: string, name: string): Definition =>
  edit(definition, id, ({ procedure, tool: { parameters }, storesAt }) => ({
    steps: procedure.steps.flatMap((step, at): Step[] => {
      if (at > storesAt) return [step];
      if (at === storesAt && step.type === "tool") return [{ ...step, input: without(step.input, name) }];
      if (step.type === "ask" && step.variable === name) return [];
      return [withFields(step, (fields) => fields.filter((field) => field.name !== name))];
    }),
    parameters: {
      ...parameters,
      properties: without(parameters.properties, name),
      required: requiring(parameters, name),
    },
  }));

/** What is said once the request is stored. */
export const setThanks = (definition: Definition, id: string, text: string): Definition =>
  edit(definition, id, ({ procedure, storesAt, thanks }) => ({
    steps: procedure.steps.toSpliced(storesAt + 1, thanks === undefined ? 0 : 1, { type: "say", text }),
  }));

/** Turns its forms into a question for each field, which every plan allows. */
export function askOneByOne(definition: Definition, id: string): Definition {
  const stock = Object.values(textsIn(definition.language).abilities.fields);
  const ask = (field: FieldDefinition) =>
    askStep({ ...field, label: stock.find(({ label }) => label === field.label)?.question ?? field.label });
  return edit(definition, id, ({ procedure }) => ({
    steps: procedure.steps.flatMap((step): Step[] => formIn(step)?.fields.map(ask) ?? [step]),
  }));
}
