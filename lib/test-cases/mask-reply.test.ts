import { expect, it } from "vitest";
import { maskReply } from "./mask-reply";

it("hides a sensitive answer in a tool's label, and leaves the tool's id alone", () => {
  const call = { type: "tool_call", id: "c1", tool: "pin", status: "success" } as const;
  const { parts } = maskReply({ parts: [{ ...call, label: "Checking pin" }], events: [] }, ["pin"]);
  expect(parts).toEqual([{ ...call, label: "Checking ••••" }]);
});
