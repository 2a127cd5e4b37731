import { describe, expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { languages } from "@/lib/language/languages";
import { recognize } from "@/lib/model/basic/recognize";
import { reasonIn, requestsIn } from "@/lib/model/basic/requests";
import { loadDemo } from "./clinic";
import { demoDefinition } from "./definition";
import { PRICE_LIST_ID } from "./price-list";

const tasks = {
  book: "tool:book_appointment",
  find: "tool:find_appointment",
  cancel: "tool:cancel_appointment",
  move: "procedure:move",
  info: "tool:clinic_info",
};

describe.each(await Promise.all(languages.map(loadDemo)))("in $language", (demo) => {
  const definition = definitionSchema.parse({
    ...demoDefinition(demo, "http://127.0.0.1:3000"),
    documents: [{ id: PRICE_LIST_ID, revisionId: "seeded" }],
  });

  it("publishes", () => {
    expect(findProblems(definition, { secrets: [] })).toEqual([]);
  });

  // The demo's page suggests the first example of each.
  it.each(["book", "find", "cancel", "move", "info"] as const)(
    "is sure of the suggested phrase to %s, with no model",
    (intent) => {
      const { candidates, sure } = recognize(definition, demo.intents[intent].examples[0] ?? "");
      expect({ sure, tasks: candidates.map(({ id }) => id) }).toEqual({ sure: true, tasks: [tasks[intent]] });
    },
  );

  it.each(["Olá, bom dia", "Boa tarde!", "Buen día", "Buenos días", "Good morning"])(
    "takes %j for no request, alone or before one",
    (greeting) => {
      expect(recognize(definition, greeting).candidates).toEqual([]);
      const greeted = recognize(definition, `${greeting} ${demo.intents.book.examples[0]}`);
      expect(greeted).toMatchObject({ sure: true, candidates: [{ id: tasks.book }] });
    },
  );

  it("matches a greeting that the admin gave as a trigger", () => {
    const procedures = definition.procedures.map((one) => (one.id === "move" ? { ...one, trigger: "Bom dia" } : one));
    expect(recognize({ ...definition, procedures }, "bom dia").candidates).toMatchObject([{ id: tasks.move }]);
  });

  it("hears both requests when the second leaves out its noun", () => {
    const text = {
      es: "cancela mi cita y agenda otra",
      en: "cancel my appointment and book another one",
      pt: "cancele minha consulta e agende outra",
    }[demo.language];
    const scope = { language: demo.language, timeZone: "UTC", now: new Date(), values: {} };
    expect(requestsIn(definition, text, scope).map(({ task }) => task.id)).toEqual([tasks.cancel, tasks.book]);
  });

  it("hands off an emergency, and says to call for help", () => {
    const text = { es: "me duele el pecho", en: "my chest hurts", pt: "estou com dor no peito" }[demo.language];
    const reason = definition.handoff.reasons.find(({ name }) => name === reasonIn(definition, text)?.name);
    expect(reason?.message).toMatch(/emerg/);
  });

  it("takes the shortest way of asking for an appointment as a booking", () => {
    const text = { es: "quiero una cita", en: "I want an appointment", pt: "quero uma consulta" }[demo.language];
    expect(recognize(definition, text)).toMatchObject({ sure: true, candidates: [{ id: tasks.book }] });
  });
});
