import { describe, expect, it } from "vitest";
import { patchItem } from "@/lib/definition/edits/items";
import { needsModel, stepCost } from "@/lib/definition/procedures/cost";
import { stepsOf } from "@/lib/definition/procedures/links";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { findProblems } from "./find-problems";
import { findWarnings } from "./find-warnings";

const tool = {
  id: "find",
  kind: "http",
  description: "Finds",
  method: "GET",
  url: "https://api.example.com/find",
  parameters: { properties: { code: { type: "string" } }, required: ["code"] },
};
const deletedAt = "2026-01-01T00:00:00Z";
const say = (text = "Hi") => ({ type: "say", text });
const ask = (variable: string, more = {}) => ({ type: "ask", question: "Which?", variable, ...more });
const set = (variable: string, value: unknown, keep?: boolean) => ({ type: "set", variable, value, keep });
const call = (procedure: string) => ({ type: "call", procedure });
const find = (more = {}) => ({ type: "tool", tool: "find", input: { code: "1" }, ...more });
const branch = (when: object, steps: object[] = [say()], otherwise?: object[]) => ({
  type: "branch",
  cases: [{ when, steps }],
  otherwise,
});
const steps = (id: string, ...list: object[]) => ({ id, name: id, trigger: id, type: "structured", steps: list });
const free = (id: string, body: string) => ({ id, name: id, trigger: id, type: "free", body });
const signedIn = { variable: "user.id", op: "exists" };

const agent = (procedures: object[], parts = {}) =>
  definitionSchema.parse({ name: "A", tools: [tool], widget: { allowedOrigins: ["*"] }, procedures, ...parts });
const short = ({ path }: { path: string }) => path.replace("procedures.", "");
const problems = (procedures: object[], parts = {}) =>
  findProblems(agent(procedures, parts), { secrets: [] }).map(short);
const warnings = (procedures: object[], parts = {}) => findWarnings(agent(procedures, parts)).map(short);

describe("a step", () => {
  const form = (field: object) => ({
    type: "card",
    action: { type: "form", message: "M", fields: [{ label: "L", ...field }] },
  });
  it.each<[object, string[]]>([
    [say(" "), ["text"]],
    [say("{{nope}} {{"), ["text", "text"]],
    [say("{{error.status}}"), ["text"]],
    [{ type: "tell", instruction: "" }, ["instruction"]],
    ...["", "two words", "user", "error"].map((name): [object, string[]] => [ask(name), ["variable"]]),
    [ask("size", { expect: "choice" }), ["options"]],
    [form({ name: "error", type: "text" }), ["action.fields.0.name"]],
    [form({ name: "photo", type: "file" }), []],
    [find({ tool: "gone", saveAs: "now" }), ["tool", "saveAs"]],
    [find({ input: { code: ["{{nope}}"], other: 1 } }), ["input.code", "input.other"]],
    [find({ onError: [branch({ variable: "error.status", op: "eq", value: 404 }, [say("{{error.body}}")])] }), []],
    [set("count", "{{count | plus: 1}}"), []],
    [{ type: "branch", cases: [] }, ["cases"]],
    [branch(signedIn, []), ["cases"]],
    ...["$500", "12,5", "1.000", "31/05/2030"].map((value): [object, string[]] => [
      branch({ variable: "now", op: "gt", value }),
      ["cases.0.when.value"],
    ]),
    ...["-12.5", "0.125", 1.001, "2030-05-31", "09:30", "{{now}}"].map((value): [object, string[]] => [
      branch({ variable: "now", op: "gt", value }),
      [],
    ]),
    [branch(signedIn, [], [say()]), []],
    [
      branch({ all: [{ variable: "nope.x", op: "eq" }, { any: [] }, { question: "" }] }, [say("")]),
      ["when.all.0.variable", "when.all.0.value", "when.all.1", "when.all.2.question", "steps.0.text"].map(
        (path) => `cases.0.${path}`,
      ),
    ],
    ...["", "gone", "main"].map((id): [object, string[]] => [call(id), ["procedure"]]),
    [{ type: "retry", variable: "nope" }, ["variable"]],
    [{ type: "handoff", reason: "", message: "{{nope}}" }, ["reason", "message"]],
  ])("%j", (step, expected) =>
    expect(problems([steps("main", step)])).toEqual(expected.map((path) => `0.steps.0.${path}`)),
  );
});

describe("procedures together", () => {
  it("needs a name and something to do, unless deleted", () => {
    const unfinished = [{ ...steps("a"), name: "" }, free("b", " ")];
    expect(problems(unfinished)).toEqual(["0.name", "0.steps", "1.body"]);
    expect(problems(unfinished.map((item) => ({ ...item, deletedAt })))).toEqual([]);
  });

  it("refuses cycles and calls to free ones, but not a call into a cycle", () => {
    expect(
      problems([steps("a", call("b")), steps("b", call("a")), steps("c", call("a"), call("d")), free("d", "Do")]),
    ).toEqual(["0.steps.0.procedure", "1.steps.0.procedure", "2.steps.1.procedure"]);
  });

  it("shares variables within a run, and kept ones everywhere", () => {
    const retry = { type: "retry", variable: "code" };
    const procedures = [
      steps("main", ask("email"), call("first"), find({ onError: [call("second")] }), say("{{code}}"), retry),
      steps("first", ask("code"), set("tier", "{{email}}", true)),
      steps("second", say("{{code}} {{error.status}}"), retry),
      free("names", '[procedure id="first"] then {{code}}'),
      steps("stranger", say("{{tier}}"), say("{{code}}"), retry),
      free("apart", "{{tier}} {{code}}"),
    ];
    expect(problems(procedures, { prompt: "{{tier}}" })).toEqual(["4.steps.1.text", "4.steps.2.variable", "5.body"]);
    expect(problems(procedures.slice(0, 3), { prompt: "{{code}}" })).toEqual(["prompt"]);
  });

  it("lets tools and their cards read what any procedure writes", () => {
    const options = { from: "found.items", value: "{{item.id}}", label: "{{item.id}}" };
    const action = { type: "select", message: "{{found.name}}", name: "code", options };
    const parts = {
      variables: [{ name: "found" }],
      tools: [{ ...tool, url: `${tool.url}/{{other}}`, bind: { owner: "{{found.id}}" } }],
      instructions: [{ name: "I", content: "", trigger: "ALWAYS", tools: ["find"], action }],
    };
    expect(problems([steps("a", find({ saveAs: "found" }), ask("other"))], parts)).toEqual([]);
    expect(problems([], parts)).toEqual(["tools.0.bind.owner", "tools.0.url"]);
  });

  it("reports each broken reference once", () => {
    const body = '[tool id="find"] [tool id="x"] [tool id=“x”] [kb id="x"] [procedure id="x"] [procedure id="a"]';
    expect(problems([free("a", body)])).toEqual(["0.body", "0.body", "0.body"]);
  });
});

describe("warnings", () => {
  it("publishes with a deleted target, an unused sub-procedure and steps that never run", () => {
    const procedures = [
      steps(
        "a",
        call("old"),
        branch(signedIn, [{ type: "end" }, say()], [{ type: "handoff", reason: "R" }]),
        say(),
        say(),
      ),
      free("b", '[procedure id="old"] [procedure id="used"]'),
      { ...steps("old", call("unused")), deletedAt },
      { ...steps("unused", branch(signedIn, [{ type: "end" }]), say()), trigger: "" },
      { ...steps("used", say()), trigger: "" },
    ];
    expect(problems(procedures)).toEqual([]);
    expect(warnings(procedures)).toEqual([
      "0.steps.0.procedure",
      "0.steps.2",
      "0.steps.1.cases.0.steps.1",
      "1.body",
      "3.trigger",
    ]);
  });

  it("follows trust through copies and picked options to a bind", () => {
    const options = { from: "found.items", value: "{{item.id}}", label: "{{item.id}}" };
    const main = steps(
      "a",
      set("id", "{{picked}}"),
      ask("said"),
      set("copy", "{{said}}"),
      find({ saveAs: "found" }),
      ask("picked", { expect: "choice", options }),
    );
    const bind = Object.fromEntries(["said", "copy", "found", "picked", "id"].map((name) => [name, `{{${name}}}`]));
    expect(warnings([main], { tools: [{ ...tool, bind }] })).toEqual(["tools.0.bind.said", "tools.0.bind.copy"]);
  });
});

it("prices each step, and knows through calls what needs a model", () => {
  const definition = agent([
    steps("plain", say(), ask("a"), find(), branch(signedIn, [call("plain")])),
    steps("costly", { type: "tell", instruction: "I" }, find({ input: {} }), branch({ any: [{ question: "Q" }] }, [])),
    steps("caller", find({ onError: [call("costly")] })),
    free("free", "Do"),
  ]);
  const costs = definition.procedures
    .slice(0, 2)
    .map((item) => stepsOf(item).map((step) => stepCost(definition, step)));
  expect(costs).toEqual([
    ["none", "perReply", "none", "none", "none"],
    ["one", "one", "one"],
  ]);
  expect(definition.procedures.map((item) => needsModel(definition, item))).toEqual([false, true, true, true]);
});

it("takes steps and references along when a tool is renamed, but not an input called tool", () => {
  const using = (id: string, quoted: string) => [
    steps(
      "a",
      branch({ variable: `results.${id}.ok`, op: "exists" }, [
        find({ tool: id, input: { tool: "find", code: `{{results.${id}.id}}` } }),
      ]),
    ),
    free("b", `Use [tool id=${quoted}] and [tool id="${id}"], not [kb id="find"].`),
  ];
  const renamed = patchItem(agent(using("find", "“find”")), "tools", "find", { id: "seek" });
  expect(renamed.procedures).toEqual(agent(using("seek", '"seek"')).procedures);
});
