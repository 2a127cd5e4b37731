import fc from "fast-check";
import { expect, it } from "vitest";
import { addItem, patchItem } from "@/lib/definition/edits/items";
import { planNames, planProblems } from "@/lib/definition/plans";
import { type Definition, definitionSchema } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { languages } from "@/lib/language/languages";
import { listTemplates } from "@/lib/onboarding/templates/list-templates";
import { type Ability, abilities, procedureIdOf, readAbilities, setAbility, withBasics } from "./abilities";
import { advancedParts } from "./advanced-parts";
import {
  addQuestion,
  askOneByOne,
  changeQuestion,
  type QuestionChanges,
  readRequest,
  removeQuestion,
  setThanks,
} from "./questions";

const blank = (language = "en") => withBasics(definitionSchema.parse({ name: "Shop", language }));
const withAll = (start: Definition, plan: (typeof planNames)[number]) =>
  abilities.reduce((definition, ability) => setAbility(definition, ability, true, plan), start);
const problemsOf = (definition: Definition) => findProblems(definition, { secrets: [] }).map(({ path }) => path);
const LEADS = procedureIdOf("leads");

function requestOf(definition: Definition, ability: Ability = "leads") {
  const request = readRequest(definition, procedureIdOf(ability));
  if (!request) throw new Error(`${ability} is no longer a request.`);
  return request;
}

it.each(["free", "growth"] as const)("every ability and every trade can be published on the %s plan", (plan) => {
  for (const language of languages) {
    const trades = listTemplates(language, plan).filter(({ id }) => /clinic|shop|restaurant|estate/.test(id));
    expect(trades).toHaveLength(4);
    for (const definition of [withAll(blank(language), plan), ...trades.map((trade) => trade.definition)]) {
      expect(definitionSchema.parse(definition)).toEqual(definition);
      expect([...problemsOf(definition), ...planProblems(definition, plan)]).toEqual([]);
      expect(advancedParts(definition).map(({ path }) => path)).toEqual(["instructions.0", "language"]);
    }
  }
});

const withStep = (definition: Definition, ability: Ability, at: number, step: Step) =>
  patchItem(definition, "procedures", procedureIdOf(ability), {
    steps: requestOf(definition, ability).procedure.steps.toSpliced(at, 0, step),
  });

/** What an admin might do to an ability in the advanced editor, and the path that simple mode must then list. */
const advancedEdits: ((definition: Definition, ability: Ability, text: string) => [Definition, RegExp?])[] = [
  (now, ability, text) => [patchItem(now, "procedures", procedureIdOf(ability), { name: text, examples: [text] })],
  (now, ability, text) => [withStep(now, ability, 0, { type: "say", text }), /^procedures/],
  (now, ability, text) => [withStep(now, ability, 99, { type: "handoff", reason: text }), /^procedures/],
  (now, ability, text) => [patchItem(now, "tools", requestOf(now, ability).tool.id, { description: text })],
  (now, ability) => [patchItem(now, "tools", requestOf(now, ability).tool.id, { id: `own_${ability}` })],
  (now, ability, message) => [
    patchItem(now, "tools", requestOf(now, ability).tool.id, { approval: { message } }),
    /^tools/,
  ],
  (now, ability, message) => [
    addItem(now, "instructions", {
      ...{ id: `consent_${now.instructions.length}`, name: message, content: "", enabled: true, examples: [] },
      trigger: "ALWAYS",
      tools: [requestOf(now, ability).tool.id],
      action: { type: "consent", message, onReject: "stop" },
    }),
    /^instructions\.1/,
  ],
  (now, _, name) => [{ ...now, variables: [{ name }] }, /^variables/],
  (now, _, label) => [
    {
      ...now,
      widget: { ...now.widget, starters: now.widget.starters?.toReversed().map((one) => ({ ...one, label })) },
    },
  ],
];

it("switching abilities off and on, or a question in and out, loses nothing from the advanced editor", () => {
  const ability = fc.constantFrom(...abilities);
  const edits = fc.array(fc.tuple(fc.constantFrom(...advancedEdits), ability, fc.string()), { maxLength: 8 });
  const switches = fc.array(fc.tuple(ability, fc.boolean(), fc.constantFrom(...planNames)), { maxLength: 8 });
  const property = fc.property(fc.constantFrom(...planNames), edits, switches, ability, (plan, made, moves, asked) => {
    let edited = withAll(blank(), plan);
    for (const [edit, target, text] of made) {
      const [next, listed] = edit(edited, target, text);
      if (listed) expect(advancedParts(next).map(({ path }) => path)).toContainEqual(expect.stringMatching(listed));
      edited = next;
    }
    const before = structuredClone(edited);

    const id = procedureIdOf(asked);
    let now = addQuestion(edited, id, { name: "size", label: "Size", type: "number", required: true });
    for (const [target, on, planThen] of moves) {
      now = definitionSchema.parse(setAbility(now, target, on, planThen));
      expect(readAbilities(now).includes(target)).toBe(on);
    }
    now = removeQuestion(changeQuestion(now, id, "size", { label: "Shoe size" }), id, "size");
    expect(withAll(now, plan)).toEqual(before);
  });
  fc.assert(property, { seed: 20, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) });
});

it.each(["free", "growth"] as const)("keeps the record in step with the questions on the %s plan", (plan) => {
  const options = [{ value: "Red", label: "Red" }];
  let now = setAbility(blank(), "leads", true, plan);
  now = addQuestion(now, LEADS, { name: "colour", label: "Color", type: "select", required: true, options: [] });
  now = changeQuestion(now, LEADS, "colour", { label: "Colour", options });
  now = setThanks(removeQuestion(now, LEADS, "need"), LEADS, "Thanks, {{name}}.");

  const { questions, tool, thanks } = requestOf(now);
  expect(questions.at(-1)).toMatchObject({ name: "colour", label: "Colour", type: "select", options });
  expect(Object.values(tool.parameters.properties ?? {}).map(({ title }) => title)).toEqual([
    "Name",
    "Phone or email",
    "Colour",
  ]);
  expect([tool.parameters.required, thanks]).toEqual([["name", "contact", "colour"], "Thanks, {{name}}."]);
  expect(problemsOf(now)).toEqual([]);
});

it("turns a form into questions after a downgrade, and leaves another tool's id alone", () => {
  const old = listTemplates("en", "growth").find(({ id }) => id === "leads")?.definition ?? blank();
  expect(requestOf(setAbility(old, "leads", true, "growth")).tool.id).toBe("save_lead_2");

  const form = setAbility(blank(), "leads", true, "growth");
  expect(planProblems(form, "free")).toHaveLength(1);
  expect(askOneByOne(form, LEADS)).toEqual(setAbility(blank(), "leads", true, "free"));
});

it.each(["free", "growth"] as const)("shows, keeps and lifts a question's minimum on the %s plan", (plan) => {
  const start = setAbility(blank(), "bookings", true, plan);
  const minAfter = (changes: QuestionChanges) => {
    const { questions } = requestOf(changeQuestion(start, procedureIdOf("bookings"), "day", changes), "bookings");
    return questions.find(({ name }) => name === "day")?.min;
  };
  expect([minAfter({ label: "Arrival" }), minAfter({ min: undefined })]).toEqual(["today", undefined]);
});
