import { describe, expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { recognize } from "@/lib/model/basic/recognize";
import { languages } from "@/lib/protocol/language";
import { demoDefinition } from "./definition";
import { intents } from "./examples";

const tools = { book: "book_appointment", find: "find_appointment", cancel: "cancel_appointment", info: "clinic_info" };

describe.each(languages)("in %s", (language) => {
  const definition = definitionSchema.parse(demoDefinition(language, "http://127.0.0.1:3000"));

  it("publishes", () => {
    expect(findProblems(definition, { secrets: [] })).toEqual([]);
  });

  // The demo's page suggests the first example of each.
  it.each(["book", "find", "cancel", "info"] as const)(
    "is sure of the suggested phrase to %s, with no model",
    (intent) => {
      const { candidates, sure } = recognize(definition, intents[language][intent].examples[0] ?? "");
      expect({ sure, tasks: candidates.map(({ id }) => id) }).toEqual({ sure: true, tasks: [`tool:${tools[intent]}`] });
    },
  );
});
