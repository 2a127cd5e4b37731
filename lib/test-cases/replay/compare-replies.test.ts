import { expect, it } from "vitest";
import type { Reply } from "@/lib/engine/report";
import { compareReplies } from "./compare-replies";

const calling = (label: string, input: object) =>
  ({
    parts: [{ type: "tool_call", id: "c1", tool: "ticket", label, status: "success" }],
    events: [{ type: "tool", tool: "ticket", input }],
  }) as Reply;

it.each([
  ["a tool's label", calling("Open a ticket", {}), calling("Tell the team", {})],
  [
    "a sentence inside an argument",
    calling("", { ticket: { notes: ["The parcel never arrived here"] } }),
    calling("", { ticket: { notes: ["They want their money back"] } }),
  ],
])("counts %s as wording", (_, before, after) => {
  expect(compareReplies(before, before)).toEqual({ differences: [], isReworded: false });
  expect(compareReplies(before, after)).toEqual({ differences: [], isReworded: true });
});
