import { describe, expect, it } from "vitest";
import { diff } from "@/lib/definition/diff";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { applyPatch } from "./apply-patch";
import { patchItem, removeItem, reorderInstructions } from "./items";

const now = new Date("2030-01-01T00:00:00Z");
const instruction = (id: string) => ({ id, name: id.toUpperCase(), content: "x", trigger: "ALWAYS" });
const select = {
  type: "select",
  message: "Pick",
  onReject: "stop",
  name: "slot",
  options: { from: "results.find.slots", value: "{{item}}", label: "{{item}}" },
};
const tool = { kind: "http", description: "d", method: "GET", url: "https://example.com", parameters: {} };

const draft = definitionSchema.parse({
  name: "Agent",
  prompt: `{{ results.find.total | plus: results["find"].fee }} {{results.find-all}} results.find`,
  widget: { title: "Title", greeting: "Hi" },
  tools: [
    { ...tool, id: "find", parameters: { properties: { old: {} } }, headers: { Old: "1" }, bind: { old: "x" } },
    { ...tool, id: "find-all" },
  ],
  instructions: [
    { ...instruction("a"), tools: ["find", "find-all"], action: select },
    instruction("b"),
    instruction("c"),
  ],
  procedures: [
    { id: "p", name: "P", trigger: "", type: "free", body: 'Use [tool id="find"].' },
    { id: "q", name: "Q", trigger: "", type: "structured", steps: [{ type: "tool", tool: "find" }] },
  ],
});
const ids = (items: { id: string }[]) => items.map(({ id }) => id);

describe("applyPatch", () => {
  it("merges objects, removes with null and leaves the rest", () => {
    const before = structuredClone(draft);
    const patched = applyPatch(draft, { widget: { title: null, color: "#123" }, prompt: undefined });
    expect(patched).toEqual({ ...draft, widget: { allowedOrigins: [], greeting: "Hi", color: "#123" } });
    expect(draft).toEqual(before);
  });

  it("replaces a list, giving an item the id of its namesake only once", () => {
    const instructions = [{ name: "C" }, { name: "C" }, { name: "B" }, { id: "b", name: "Renamed" }];
    expect(ids(applyPatch(draft, { instructions }).instructions)).toEqual(["c", undefined, undefined, "b"]);
  });

  it("soft-deletes the procedures left out, and keeps the time of an earlier deletion", () => {
    const once = applyPatch(draft, { procedures: [{ name: "Q", type: "structured" }] }, now);
    expect(once.procedures).toEqual([
      { id: "q", name: "Q", type: "structured" },
      { ...draft.procedures[0], deletedAt: now.toISOString() },
    ]);
    const [p, q] = applyPatch(once, { procedures: null }, new Date(0)).procedures.toReversed();
    expect([p?.deletedAt, q?.deletedAt]).toEqual([now.toISOString(), new Date(0).toISOString()]);
  });

  it("takes a namesake of another type for a new procedure", () => {
    const { procedures } = applyPatch(draft, { procedures: [{ name: "P", type: "structured" }] });
    expect(ids(procedures)).toEqual([undefined, "p", "q"]);
  });

  it("treats __proto__ and constructor as plain keys", () => {
    const patch = JSON.parse(
      '{"widget":{"__proto__":{"title":"x"},"constructor":{"prototype":{"polluted":1}},"title":null}}',
    );
    expect(applyPatch(draft, patch).widget.title).toBeUndefined();
    expect(Object.prototype).not.toHaveProperty("title");
    expect(Object.prototype).not.toHaveProperty("polluted");
  });
});

describe("items", () => {
  it("replaces a tool's parameters, headers and bind whole", () => {
    const patch = { parameters: { properties: { fresh: { default: null } } }, headers: { New: "2" }, bind: {} };
    expect(patchItem(draft, "tools", "find", patch).tools[0]).toEqual({ ...draft.tools[0], ...patch });
  });

  it("merges a card of the same type, and keeps only what is shared for another", () => {
    const actionAfter = (action: object) => patchItem(draft, "instructions", "a", { action }).instructions[0]?.action;
    expect(actionAfter({ message: "New" })).toEqual({ ...select, message: "New" });
    expect(actionAfter({ type: "confirm" })).toEqual({ type: "confirm", message: "Pick", onReject: "stop" });
  });

  it("renames every reference to a tool, and nothing else", () => {
    expect(patchItem(draft, "tools", "find", { id: "seek" })).toMatchObject({
      prompt: `{{ results.seek.total | plus: results["seek"].fee }} {{results.find-all}} results.find`,
      tools: [{ id: "seek" }, { id: "find-all" }],
      instructions: [{ tools: ["seek", "find-all"], action: { options: { from: "results.seek.slots" } } }, {}, {}],
      procedures: [{ body: 'Use [tool id="seek"].' }, { steps: [{ tool: "seek" }] }],
    });
  });

  it("takes a deleted tool out of its instructions", () => {
    expect(removeItem(draft, "tools", "find").instructions[0]?.tools).toEqual(["find-all"]);
  });

  it("reorders around instructions that the caller did not know, or that are gone", () => {
    expect(ids(reorderInstructions(draft, ["c", "gone", "a", "c"]).instructions)).toEqual(["c", "b", "a"]);
  });
});

it("diffs by setting and by item, and tells a reordering from a removal", () => {
  const keys = (after: typeof draft) => diff(draft, after).map(({ key }) => key);
  expect(keys(applyPatch(draft, { name: "N", widget: { title: null } }))).toEqual(["name", "widget.title"]);
  expect(keys(removeItem(draft, "instructions", "a"))).toEqual(["instructions.a"]);
  expect(keys(reorderInstructions(draft, ["b", "a"]))).toEqual(["instructions"]);
});
