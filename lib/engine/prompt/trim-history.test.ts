import { expect, test } from "vitest";
import type { HistoryMessage } from "@/lib/protocol/history";
import { trimHistory } from "./trim-history";

const exchange = (text: string, encrypted = ""): HistoryMessage[] => [
  { role: "user", text: "Hi" },
  {
    role: "assistant",
    steps: [{ text, calls: [], reasoning: [{ text: "", providerMetadata: { openai: { encrypted } } }] }],
  },
];

test("long words push out old messages, and encrypted reasoning does not", () => {
  const long = "x".repeat(2000);
  expect(trimHistory([...exchange(long), ...exchange("Yes")], 1000)).toHaveLength(2);
  expect(trimHistory([...exchange("Yes", long), ...exchange("Yes")], 1000)).toHaveLength(4);
});
