import { describe, expect, it } from "vitest";
import { gate, httpTool } from "@/e2e/support/definitions";
import { type Definition, definitionSchema } from "@/lib/definition/schema/definition";
import { caseSchema } from "@/lib/definition/test-case";
import { type Rename, renameProblem, undoing, withRename } from "./rename";
import { renameInCase } from "./rename-in-case";

const agent = (parts: object) => definitionSchema.parse({ name: "Shop", ...parts });
const tool = (id: string, parameters: string[], extra = {}) => httpTool("https://shop.example", id, parameters, extra);
const steps = (id: string, ...list: object[]) => ({ id, name: id, trigger: id, type: "structured", steps: list });
const say = (text: string) => ({ type: "say", text });
const ask = (variable: string) => ({ type: "ask", question: "Which?", variable });
const call = (procedure: string) => ({ type: "call", procedure });
const variable = (from: string, to: string, procedure?: string): Rename => ({ kind: "variable", from, to, procedure });
const refusal = (draft: Definition, rename: Rename) => renameProblem(draft, rename)?.message.en;

/** `build` writes one agent with either name, so whatever it spells out by hand must stay as it is. */
function expectRenamed(build: (name: string) => Definition, rename: Rename) {
  const [before, after] = [build(rename.from), build(rename.to)];
  expect(refusal(before, rename)).toBeUndefined();
  expect(withRename(before, rename)).toEqual(after);
  expect(undoing([rename]).reduce(withRename, after)).toEqual(before);
}

describe("a variable", () => {
  it("of the agent changes in every text, but not in look-alikes or where an argument hides it", () => {
    const build = (name: string) =>
      agent({
        prompt: `date {{ ${name} | date }} {{a.date}} {{dates}} {{a | default: "date" | append: ${name}}} {{a[${name}]}}`,
        variables: [{ name, default: "{{date}}" }],
        handoff: { message: `{{${name}}}` },
        limits: { forbiddenTopics: { topics: [`{{${name}}}`] } },
        tools: [
          tool("own", ["date"], { url: "https://shop.example/{{date}}", bind: { since: `{{${name}}}` } }),
          tool("other", [], {
            headers: { date: `{{${name}}}` },
            requires: [{ when: { variable: "args.date", op: "eq", value: `{{${name}}}` }, message: `{{${name}}}` }],
          }),
        ],
        instructions: [gate("own", { type: "confirm", message: "{{date}}" }, { id: "a", content: `{{${name}}}` })],
        procedures: [{ id: "free", name: "Free", trigger: "", type: "free", body: `Say {{${name}}}` }],
      });
    expectRenamed(build, variable("date", "día"));
  });

  it.each([
    (name: string) => ask(name),
    (name: string) => ({ type: "set", variable: name, value: "order" }),
    (name: string) => ({ type: "append", variable: name, value: 1 }),
    (name: string) => ({ type: "tool", tool: "find", saveAs: name }),
    (name: string) => ({ type: "each", list: "results.find", as: name, steps: [say(`{{${name}.id}}`)] }),
    (name: string) => ({ type: "card", action: { type: "select", message: "", name, options: [] } }),
    (name: string) => ({
      type: "card",
      action: { type: "form", message: "", fields: [{ name, label: "order", type: "text" }] },
    }),
  ])("of a step changes in its sub-procedures, and not in a procedure with its own (%#)", (writer) => {
    const build = (name: string) =>
      agent({
        procedures: [
          steps("main", call("identify"), writer(name), call("sub"), { type: "retry", variable: name }),
          steps(
            "sub",
            {
              type: "tool",
              tool: "find",
              input: { order: `{{${name}}}`, from: "order", all: [{ id: `{{${name}}}` }] },
            },
            { type: "branch", cases: [{ when: { any: [{ variable: `${name} | count`, op: "gt" }] }, steps: [] }] },
            { type: "each", list: `${name}.lines`, as: "line", steps: [] },
            {
              ...ask("pick"),
              options: {
                from: `{{${name}.lines}}`,
                where: { variable: "item.order", op: "ne", value: `{{${name}}}` },
                value: "{{key}}",
                label: `{{${name}}}`,
              },
            },
          ),
          { ...steps("gone", call("main"), say(`{{${name}}}`)), deletedAt: "2030-01-01T00:00:00Z" },
          steps("identify", ask("email")),
          steps("other", call("identify"), ask("order"), say("{{order}}")),
        ],
      });
    expectRenamed(build, variable("order", "purchase", "main"));
  });

  it("changes in every procedure that shares it through a sub-procedure, a tool or `keep`", () => {
    const reader = (id: string, name: string) => steps(id, call("identify"), say(`{{${name}}}`));
    const rename = variable("customer", "buyer", "a");
    expectRenamed(
      (name) => agent({ procedures: [reader("a", name), reader("b", name), steps("identify", ask(name))] }),
      rename,
    );
    expectRenamed(
      (name) =>
        agent({
          tools: [tool("mine", [], { bind: { customer: `{{${name}.id}}` } })],
          procedures: [steps("a", ask(name)), steps("b", ask(name))],
        }),
      rename,
    );
    const keeps = (name: string) => steps("a", { type: "set", variable: name, value: 1, keep: true });
    expectRenamed((name) => agent({ procedures: [keeps(name), steps("b", say(`{{${name}}}`))] }), rename);
  });

  const draft = agent({
    variables: [{ name: "phone" }],
    tools: [tool("find", ["shop"], { url: "https://shop.example/{{phone}}" })],
    procedures: [
      steps("main", ask("order"), call("sub"), say("{{typo}}")),
      steps("sub", { ...ask("line"), options: { from: "order.lines", value: "{{item}}", label: "{{order}}" } }),
      steps("other", ask("email")),
    ],
  });

  it.each([
    [variable("order", "line", "main"), "already called"],
    [variable("order", "phone", "main"), "already called"],
    [variable("phone", "email"), "already called"],
    [variable("order", "item", "main"), "means something else"],
    [variable("phone", "shop"), "means something else"],
    [variable("order", "user", "main"), "reserved"],
    [variable("order", "my order", "main"), "starts with a letter"],
    [variable("order", "purchase", "other"), "no variable"],
    [variable("order", "purchase", "nowhere"), "nowhere"],
  ])("refuses %j", (rename, why) => expect(refusal(draft, rename)).toContain(why));

  it("may take the name of another procedure's own, or one that is read but never given a value", () => {
    expect(["email", "typo"].map((to) => refusal(draft, variable("order", to, "main")))).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe("a parameter", () => {
  const rename: Rename = { kind: "parameter", tool: "cancel", from: "user", to: "who" };

  it("changes in its request, its requirements, its cards and the steps that fill it", () => {
    const build = (name: string) =>
      agent({
        tools: [
          tool("cancel", [name, "reason"], {
            url: `https://shop.example/{{ ${name} | upcase }}?as={{user.id}}&b={{username}}`,
            headers: { user: `{{${name}}}` },
            bind: { [name]: "{{user.id}}" },
            send: { [name]: { in: "query", name: "user" } },
            requires: [{ when: { variable: `args.${name}`, op: "eq", value: "{{user.id}}" }, message: "No." }],
          }),
          tool("find", ["user"], { url: "https://shop.example/{{user}}" }),
        ],
        instructions: [
          gate("cancel", { type: "form", fields: [{ name, label: `{{${name}}}`, type: "text" }] }, { id: "a" }),
          gate("cancel", { type: "confirm", details: [{ label: "user", value: `{{${name}}}` }] }, { id: "b" }),
          gate("find", { type: "select", name: "user", options: [] }, { id: "c" }),
        ],
        procedures: [
          steps("main", {
            type: "tool",
            tool: "find",
            input: { user: "1" },
            onError: [{ type: "tool", tool: "cancel", input: { [name]: "1" } }],
          }),
        ],
      });
    expectRenamed(build, rename);
  });

  it("is refused where it would merge with another name, or break a card that another tool shares", () => {
    const draft = (message: string) =>
      agent({
        variables: [{ name: "phone" }],
        tools: [tool("cancel", ["user", "reason"]), tool("find", ["user"])],
        instructions: [gate("cancel", { type: "confirm", message }, { tools: ["cancel", "find"] })],
      });
    expect(refusal(draft("Sure?"), rename)).toBeUndefined();
    expect(refusal(draft("Sure?"), { ...rename, to: "reason" })).toContain("already has");
    expect(refusal(draft("{{phone}}"), { ...rename, to: "phone" })).toContain("means something else");
    expect(refusal(draft("{{user}}?"), rename)).toContain("its own card");
  });
});

it("renames a tool in loops and requirements, and never to an id in use", () => {
  const build = (id: string) =>
    agent({
      tools: [
        tool("find", [], { id }),
        tool("cancel", [], { requires: [{ when: { variable: `results.${id}.open`, op: "exists" }, message: "" }] }),
      ],
      procedures: [
        steps("main", { type: "each", list: `results.${id}`, as: "find", steps: [{ type: "tool", tool: id }] }),
      ],
    });
  const rename: Rename = { kind: "tool", from: "find", to: "seek" };
  expectRenamed(build, rename);
  for (const to of ["cancel", "hand_off"]) expect(refusal(build("find"), { ...rename, to })).toContain("in use");
});

it("makes a test case follow, and leaves the answer to another form alone", () => {
  const form = (...names: string[]) => ({
    type: "card",
    action: { type: "form", message: "", fields: names.map((name) => ({ name, label: "", type: "text" })) },
  });
  const answer = (value: object) => ({ type: "answer", status: "accepted", value });
  const build = (id: string, argument: string, field: string, page: string) =>
    caseSchema.parse({
      name: "Case",
      customer: { type: "scripted", turns: [answer({ [field]: "1", zip: "2" }), answer({ mail: "1", note: "2" })] },
      variables: { [page]: "x" },
      mocks: [
        { tool: id, args: { [argument]: "1" }, body: { order: "1" } },
        { tool: "other", args: { order: "1" } },
      ],
      expectations: [{ type: "tool", tool: id, args: { [argument]: "1" } }],
    });
  const renamed = agent({
    variables: [{ name: "store" }],
    procedures: [steps("a", form("email", "zip")), steps("b", form("mail", "note"))],
  });
  const renames: Rename[] = [
    { kind: "tool", from: "find", to: "seek" },
    { kind: "parameter", tool: "seek", from: "order", to: "number" },
    variable("mail", "email", "a"),
    variable("shop", "store"),
  ];
  expect(
    renames.reduce((content, rename) => renameInCase(content, rename, renamed), build("find", "order", "mail", "shop")),
  ).toEqual(build("seek", "number", "email", "store"));
});
