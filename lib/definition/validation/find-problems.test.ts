import { describe, expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { findProblems } from "./find-problems";
import { findWarnings } from "./find-warnings";

const secrets = [{ name: "KEY", origins: ["https://api.example.com"] }];
const tool = {
  id: "book",
  kind: "http",
  description: "Books",
  method: "POST",
  url: "https://api.example.com/book",
  parameters: { properties: { day: { type: "string" }, team: { type: "string" } } },
};
const instruction = { name: "Book", content: "Book it", trigger: "ALWAYS", tools: ["book"] };
const variables = [{ name: "page" }, { name: "branch", default: "north" }];

const agent = (parts: object) => definitionSchema.parse({ name: "Agent", variables, tools: [tool], ...parts });
const paths = (parts: object) => findProblems(agent(parts), { secrets }).map(({ path }) => path);
const under = (prefix: string, found: string[]) => found.map((path) => prefix + path);

describe("settings", () => {
  it.each<[object, string[]]>([
    [{ name: " " }, ["name"]],
    [{ prompt: '{{page}} {{user.name}} {{now | date}} {{team.open}} {{results.book.id}} {"a":{"b":1}}' }, []],
    ...[
      "{{nope}}",
      "{{day}}",
      "{{page",
      "{{}}",
      "{{page | nope}}",
      "{{results.nope}}",
      "{{secrets.KEY}}",
      "{{team.x}}",
    ].map((prompt): [object, string[]] => [{ prompt }, ["prompt"]]),
    [
      { variables: ["año", "user", "user.id", "two words", "", "empty", "año"].map((name) => ({ name })) },
      [1, 2, 3, 4, 5, 6].map((index) => `variables.${index}.name`),
    ],
    [
      { widget: { allowedOrigins: ["*", "http://localhost:8080", "a.com", "https://a.com/x", "https://*.a.com"] } },
      under("widget.allowedOrigins.", ["2", "3", "4"]),
    ],
    [
      {
        handoff: { reasons: [{ name: "", when: "" }], hours: { weekly: [{ day: "mon", from: "18:00", to: "09:00" }] } },
      },
      under("handoff.", ["reasons.0.name", "reasons.0.when", "hours.weekly.0.to"]),
    ],
    [{ handoff: { hours: { weekly: [] } } }, ["handoff.hours.weekly"]],
    [
      {
        handoff: {
          hours: {
            weekly: ["09:00-14:00", "14:00-18:00", "17:00-24:00"].map((span) => ({
              day: "mon",
              from: span.slice(0, 5),
              to: span.slice(6),
            })),
          },
        },
      },
      ["handoff.hours.weekly.2.from"],
    ],
    [{ tools: [{ ...tool, label: "Booking {{day}}" }] }, ["tools.0.label"]],
    [{ procedures: [{ name: "P", type: "free", trigger: "{{nope}}", body: "b" }] }, ["procedures.0.trigger"]],
    [{ limits: { prices: { enabled: false }, rules: [] } }, []],
    [
      {
        documents: [{ id: "d", revisionId: "r" }],
        limits: { prices: { enabled: true } },
      },
      [],
    ],
  ])("%j", (parts, expected) => expect(paths(parts)).toEqual(expected));
});

describe("instructions", () => {
  const option = { value: "a", label: "A" };
  const select = (options: object, name = "day") => ({ action: { type: "select", message: "Pick", name, options } });
  const form = (...fields: object[]) => ({
    action: { type: "form", message: "Fill", fields: fields.map((field) => ({ label: "L", type: "text", ...field })) },
  });
  const fromList = { value: "{{item.id}}", label: "{{item.name}}" };

  it.each<[object, string[]]>([
    [
      { name: "", content: "", trigger: "INTENT", tools: ["book", "gone"] },
      ["name", "content", "condition", "tools.1"],
    ],
    [{ tools: [], action: { type: "consent", message: "" } }, ["tools", "action.message"]],
    [{ content: "", action: { type: "confirm", message: "{{day}} with {{team}}?" } }, []],
    [select([]), ["action.options"]],
    [select([option, option, { value: "", label: "" }]), under("action.options.", ["2.label", "2.value", "1.value"])],
    [select([option], "team"), []],
    [select([option], "user"), ["action.name"]],
    [select({ from: "{{ user.slots }}", ...fromList }), []],
    ...["", "'text'", "results.nope", "day"].map((from): [object, string[]] => [
      select({ from, ...fromList }),
      ["action.options.from"],
    ]),
    [select({ from: "user.slots", value: "id", label: "{{nope}}" }), under("action.options.", ["label", "value"])],
    [form(), ["action.fields"]],
    [
      form({ name: "a", label: "" }, { name: "a" }, { name: "b", type: "select" }, { name: "c", type: "file" }),
      under("action.fields.", ["0.label", "2.options", "1.name"]),
    ],
  ])("%j", (parts, expected) => {
    expect(paths({ instructions: [{ ...instruction, ...parts }] })).toEqual(under("instructions.0.", expected));
  });

  it("lets a card read what another card of its tool asks for, but not the prompt", () => {
    const confirm = { ...instruction, action: { type: "confirm", message: "{{phone}}?" } };
    const instructions = [confirm, { ...instruction, ...form({ name: "phone" }) }];
    expect(paths({ prompt: "{{phone}}", instructions })).toEqual(["prompt"]);
  });
});

describe("tools", () => {
  const site = "https://api.example.com";
  const badUrls = [
    ...[
      "",
      "api.example.com",
      "ftp://example.com",
      "https://{{page}}.example.com",
      `${site}{{day}}`,
      "https://u:p@example.com",
    ],
    ...[`${site}/{{secrets.KEY}}`, `${site}/{{ day | default: '?' }}/{{secrets.KEY}}`, `${site}?a=1#{{secrets.KEY}}`],
    ...[
      `${site}?k={{secrets.OTHER}}`,
      `${site}?k={{secrets.KEY | upcase}}`,
      `${site}:8443?k={{secrets.KEY}}`,
      `${site}/{{nope}}`,
    ],
  ];
  it.each<[object, string[]]>([
    [{ url: `${site}/{{day}}?k={{ secrets.KEY }}`, headers: { Authorization: "Bearer {{secrets.KEY}}" } }, []],
    ...badUrls.map((url): [object, string[]] => [{ url }, ["url"]]),
    [{ id: "hand_off" }, ["id"]],
    [{ parameters: { properties: { day: { enum: [] } } } }, ["parameters.properties.day.enum"]],
    [{ parameters: { properties: { day: { type: "date" } } } }, ["parameters"]],
    [
      { headers: { "a b": "1", Host: "x", Ok: "1\n2", "X-A": "1", "x-a": "2" } },
      under("headers.", ["a b", "Host", "Ok", "x-a"]),
    ],
    [{ bind: { a: "{{user.id}}", b: "{{branch}}", c: "{{results.book.id}}", d: "fixed" } }, []],
    [
      { bind: { a: "{{page}}", b: "{{day}}", c: "{{secrets.KEY}}", d: "", e: "{{user.id | default: page}}" } },
      under("bind.", [..."abcde"]),
    ],
    [{ doneMessage: "{{day}}" }, ["doneMessage"]],
  ])("%j", (parts, expected) => expect(paths({ tools: [{ ...tool, ...parts }] })).toEqual(under("tools.0.", expected)));
});

it("warns of a write with no card, and of a tool whose cards are all off", () => {
  const warned = (instructions: object[]) =>
    findWarnings(agent({ instructions, widget: { allowedOrigins: ["*"] } })).map(({ message }) => message.en);
  const gate = { ...instruction, action: { type: "confirm", message: "Sure?" } };
  expect(warned([instruction])).toEqual([expect.stringContaining("has no card")]);
  expect(warned([gate])).toEqual([]);
  expect(warned([{ ...gate, enabled: false }])).toEqual([expect.stringContaining("switched off")]);
});
