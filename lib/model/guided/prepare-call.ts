import { z } from "zod";
import { gatesOf } from "@/lib/definition/gates";
import { modelParameters } from "@/lib/definition/model-arguments";
import { cardsOf, stepsOf, withCallees } from "@/lib/definition/procedures/links";
import { readBy } from "@/lib/definition/requirements";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import { pathsInTemplate, render, type Values } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import type { ModelContext, Slot } from "@/lib/engine/ports";
import { slotsOfAction } from "@/lib/engine/procedures/card-slots";
import { wordsOf } from "@/lib/language/text";
import { fillerWords } from "@/lib/language/words";
import type { ModelCall } from "@/lib/protocol/history";
import type { Asker } from "./asker";
import { callsOf, hasSucceeded, partsOf } from "./conversation";
import { decide } from "./decide";
import { findValues, type Wanted, wantedFor } from "./find-values";
import type { Choice } from "./menu";

/** «Quiero agendar una cita» holds no value, and that is plain without a model. */
export async function valuesFor(
  asker: Asker,
  context: ModelContext,
  choice: Choice | undefined,
  wanted: Wanted[],
): Promise<Values> {
  const { earlier, text, made } = partsOf(context.history);
  const usual = new Set(wordsOf(`${choice?.name} ${choice?.purpose}`));
  const isBare = wordsOf(text).every((word) => usual.has(word) || fillerWords.has(word));
  const hasLookedUp = made.some(({ providerMetadata }) => !providerMetadata?.guided?.before);
  return isBare && earlier.length === 0 && !hasLookedUp ? {} : findValues(asker, context, wanted);
}

export const wantedOf = ({ variable, question, options }: Slot): Wanted => ({
  name: variable,
  about: question,
  options,
});

/** What a procedure's questions and cards will ask for. Code finds the options that a tool has yet to list. */
export function questionsOf(procedure: Procedure, { definition, scope }: ModelContext): Wanted[] {
  const wanted = withCallees(definition, procedure)
    .flatMap(stepsOf)
    .flatMap((step): Wanted[] => {
      if (step.type !== "ask")
        return cardsOf(definition, step).flatMap((card) => slotsOfAction(card, scope).map(wantedOf));
      const options = Array.isArray(step.options) ? step.options : undefined;
      return step.alwaysAsk ? [] : [{ name: step.variable, about: render(step.question, scope), options }];
    });
  return [...new Map(wanted.map((one) => [one.name, one])).values()];
}

/** The read-only tools whose results a tool is checked against or bound to. */
export function lookupsFor({ requires, bind = {} }: Tool, { definition }: ModelContext): string[] {
  const bound = Object.values(bind)
    .flatMap(pathsInTemplate)
    .flatMap(([root, id]) => (root === "results" ? [id] : []));
  const read = [...readBy(requires, "results"), ...bound];
  return definition.tools.filter((one) => read.includes(one.id) && !writes(one)).map(({ id }) => id);
}

/** What to tell the customer about a call that the gate refused. */
export function missingOf(tool: Tool, { input }: ModelCall, { definition }: ModelContext): string {
  const parameters = modelParameters(definition, tool);
  const given = z.record(z.string(), z.unknown()).catch({}).parse(input);
  const missing = wantedFor(parameters).filter(({ name }) => parameters.required?.includes(name) && !(name in given));
  return missing.length > 0
    ? `Ask the customer for this, and only this: ${missing.map(({ about }) => about).join("; ")}.`
    : "Say that it was not done, and why.";
}

/** A question about cancelling resembles a request to cancel, and a write with no card has nobody else to stop it. */
export async function isWanted(asker: Asker, context: ModelContext, tool: Tool): Promise<boolean> {
  const { definition, scope } = context;
  if (!writes(tool) || gatesOf(definition, tool.id).length > 0) return true;
  // A request that has been carried out is no evidence for doing it again.
  const done = context.history.findLastIndex((message) => hasSucceeded(callsOf(message), tool.id));
  const history = context.history.slice(Math.max(0, done));
  const question = `Has the customer asked for this to be done, rather than only asked about it: "${toolLabel(tool, scope)}"?`;
  return (await decide(asker, { ...context, history, questions: [question] }))?.[0] === true;
}
