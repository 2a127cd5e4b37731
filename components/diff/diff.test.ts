import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type DefinitionInput, definitionSchema } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import type { RevisionSummary } from "@/lib/knowledge/views";
import { loadMessages } from "@/lib/language/load-dashboard";
import type { Difference } from "./compare-lines";
import { describeChanges } from "./describe-changes";
import { diffText, fold } from "./diff-text";

const messages = { en: await loadMessages("en"), es: await loadMessages("es") };

type Part = Partial<DefinitionInput>;
const signs = { added: "+", removed: "-", changed: "~", moved: "^" };

const written = ({ status, line, was, places, inner }: Difference): string[] => [
  [signs[status], line.number, line.label, was !== undefined && `${was} =>`, line.text, places?.join(">")]
    .filter(Boolean)
    .join(" "),
  ...inner.flatMap(written).map((text) => `  ${text}`),
];

function changes(before: Part, after: Part, language: keyof typeof messages = "en", revisions: RevisionSummary[] = []) {
  const parsed = (part: Part) => definitionSchema.parse({ name: "Shop", ...part });
  return describeChanges(parsed(before), parsed(after), messages[language], revisions).flatMap(written);
}

const tool = {
  id: "t1",
  kind: "http",
  label: "Book",
  description: "",
  method: "POST",
  url: "",
  parameters: {},
} as const;
const instruction = (id: string) => ({ id, name: id.toUpperCase(), content: "", trigger: "ALWAYS" as const });
const say = (text: string): Step => ({ type: "say", text });
const withSteps = (...steps: Step[]): Part => ({
  tools: [tool],
  procedures: [{ id: "p1", name: "Refund", trigger: "refund", type: "structured", steps }],
});

describe("two definitions", () => {
  test("a question's minimum is worded as in the editor", () => {
    const asking = (expect: "date" | "number", min?: number | "today") =>
      withSteps({ type: "ask", variable: "it", question: "Which?", expect, min });
    const last = (before: Part, after: Part) => changes(before, after).at(-1)?.trim();
    expect(last(asking("date", "today"), asking("date"))).toBe("~ Only today or later Yes => No");
    expect(last(asking("number"), asking("number", 0))).toBe("+ At least 0");
    expect(last(asking("number", 1), asking("number", 2))).toBe("~ At least 1 => 2");
  });

  test("a card and its tool go by name, in the reader's language", () => {
    const action = { type: "confirm", message: "¿Seguro?" } as const;
    const after = { tools: [tool], instructions: [{ ...instruction("a"), tools: ["t1"], action }] };
    expect(changes({ tools: [tool], instructions: [instruction("a")] }, after, "es")).toEqual([
      "~ Instrucciones A",
      "  + Herramientas",
      "    + Book",
      "  + Tarjeta",
      "    + Tipo de tarjeta Confirmación",
      "    + Mensaje de la tarjeta ¿Seguro?",
    ]);
  });

  test("a tool's new identifier is one change, and hides no other", () => {
    const renamed = {
      ...withSteps({ type: "tool", tool: "t2" }),
      tools: [{ ...tool, id: "t2", url: "https://b.test" }],
    };
    expect(changes(withSteps({ type: "tool", tool: "t1" }), renamed)).toEqual([
      "~ Tools Book",
      "  ~ Identifier t1 => t2",
      "  + Address https://b.test",
    ]);
  });

  test("a route to a deleted agent does not show its id", () => {
    const written = changes({ routes: [{ agent: "agt_1", name: "Sales", when: "To buy" }] }, {}).join("\n");
    expect(written).toContain("Agent One that has been deleted");
    expect(written).not.toContain("agt_1");
  });

  test("one instruction dragged to the top is one move", () => {
    const ordered = (ids: string) => ({ instructions: [...ids].map(instruction) });
    expect(changes(ordered("abcd"), ordered("dabc"))).toEqual(["^ Instructions Priority", "  ^ D 4>1"]);
  });

  test("steps are told apart as added, edited, moved and removed, at any depth", () => {
    const branch = (text: string): Step => ({
      type: "branch",
      cases: [{ when: { variable: "total", op: "gt", value: 50 }, steps: [say(text)] }],
    });
    const before = withSteps(say("One"), say("Two"), branch("Big"), say("Three"), { type: "end" }, say("Last"));
    const after = withSteps(
      say("Last"),
      { type: "tool", tool: "t1" },
      say("One"),
      say("Two"),
      branch("Large"),
      say("Three"),
    );
    expect(changes(before, after)).toEqual([
      "~ Procedures Refund",
      "  ~ Steps",
      "    ^ 1 Say Last 7>1",
      "    + 2 Use a tool Book",
      "    ~ 5 Decide",
      "      ~ If total is more than 50",
      "        ~ 6 Say Big => Large",
      "    - 6 End Done",
    ]);
  });

  test("rules, hours and parameters read as the editor words them", () => {
    const settings = (to: string, action: "fix" | "handoff", required: string[]): Part => ({
      handoff: { hours: { weekly: [{ day: "mon", from: "09:00", to }] } },
      limits: { rules: [{ name: "Stock", rule: "Never promise stock", action }] },
      tools: [{ ...tool, parameters: { properties: { day: { type: "string", format: "date" } }, required } }],
    });
    expect(changes(settings("18:00", "fix", []), settings("14:00", "handoff", ["day"]))).toEqual([
      "~ Opening hours",
      "  ~ Monday 09:00–18:00 => 09:00–14:00",
      "~ Limits",
      "  ~ Your own rules",
      "    ~ Stock",
      "      ~ If it breaks it Fix => Pass to a person",
      "~ Tools Book",
      "  ~ Parameters",
      "    ~ day",
      "      ~ Required No => Yes",
    ]);
  });

  test("documents go by title, in a body too, and a deleted procedure is a removed one", () => {
    const revisions = ["r1", "r2"].map((id) => ({
      id,
      title: "Prices",
      characters: 9,
      createdAt: "2026-01-01T12:00:00Z",
    }));
    const free = { id: "p1", name: "Quote", trigger: "quote", type: "free", body: 'See [kb id="d1"].' } as const;
    const before = { documents: [{ id: "d1", revisionId: "r1" }], procedures: [free] };
    const after = {
      documents: [{ id: "d1", revisionId: "r2" }],
      procedures: [{ ...free, deletedAt: "2026-01-02T00:00:00Z" }],
    };
    expect(changes(before, after, "en", revisions)).toEqual([
      "- Procedures Quote",
      "  - Type Free",
      "  - When it applies quote",
      "  - What to do See [Prices].",
      "~ Documents Prices",
    ]);
  });

  test("swapping a tool for another of the same name shows", () => {
    const using = (id: string) => ({ ...withSteps({ type: "tool", tool: id }), tools: [tool, { ...tool, id: "t2" }] });
    expect(changes(using("t1"), using("t2")).at(-1)).toBe("    ~ 1 Use a tool Book (t1) => Book (t2)");
  });

  test("no change to a list of steps goes unreported", () => {
    const steps = fc.array(fc.constantFrom("a", "b", "c", "d"), { maxLength: 7 });
    const property = fc.property(steps, steps, (before, after) => {
      const reported = changes(withSteps(...before.map(say)), withSteps(...after.map(say)));
      expect(reported.length > 0).toBe(before.join() !== after.join());
    });
    fc.assert(property, { seed: 6 });
  });
});

describe("two texts", () => {
  const side = (before: string, after: string, without: string) =>
    diffText(before, after)
      .filter(({ kind }) => kind !== without)
      .map(({ text }) => text)
      .join("");

  test("a word changed on each of 400 lines is shown as that word", () => {
    const body = (word: string) =>
      Array.from({ length: 400 }, (_, line) => `Rule ${line}: la devolución tarda ${word} días.`).join("\n\n");
    const changed = diffText(body("quince"), body("treinta")).filter(({ kind }) => kind !== "same");
    expect(changed).toHaveLength(800);
    expect(new Set(changed.map(({ kind, text }) => `${kind} ${text}`))).toEqual(
      new Set(["removed quince", "added treinta"]),
    );
  });

  test("a text rewritten from end to end is replaced whole", () => {
    const body = (word: string) => Array.from({ length: 7000 }, (_, index) => word + index).join(" ");
    expect(diffText(body("a"), body("b")).map(({ kind }) => kind)).toEqual(["removed", "added"]);
  });

  test("the pieces add up to both texts, folded or not", () => {
    const text = fc
      .array(fc.constantFrom("uno", "más", " ", "\n", ".", "😀"), { size: "large" })
      .map((all) => all.join(""));
    const property = fc.property(text, text, (before, after) => {
      expect([side(before, after, "added"), side(before, after, "removed")]).toEqual([before, after]);
      expect(fold(before, 70, 70).join("")).toBe(before);
    });
    fc.assert(property, { seed: 6, numRuns: 30 });
  });
});
