import type { Definition } from "@/lib/definition/schema/definition";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import type { Action, Thing } from "@/lib/language/grammar";
import { hinted, type Lexicon, lexiconFor, wordsIn } from "./vocabulary";

/** What a tool does, as far as the admin's words for it tell. */
export type ToolActions = {
  tool: Tool;
  writes: boolean;
  /** What its id and label say. With none, it may do anything. */
  actions: Action[];
  /** What its description says that it does besides. */
  effects: Action[];
  /** The stems of its id's and label's first words, which may be verbs that the vocabulary lacks. */
  stems: string[];
  things: Thing[];
  /** It lists what could be booked, so its answer is no sign of a booking. */
  listsOffers: boolean;
};

const OFFERS = new RegExp(hinted("offers"), "i");
const PASSES_ON = new RegExp(hinted("passesOn"), "i");

const verbAction = ({ readVerb }: Lexicon, word: string) => readVerb(word).find(({ action }) => action)?.action;

function actionsInName(lexicon: Lexicon, words: string[]): Action[] {
  const { deeds, thingsIn } = lexicon;
  const verb = words.map((word) => verbAction(lexicon, word)).find(Boolean);
  const named = words.flatMap((word) => deeds.get(word) ?? []);
  if (verb === "send" && thingsIn(words).includes("message")) return ["message"];
  // In `create_refund` the noun says what is done; in `cancel_booking` it says only to what.
  if (verb === "create") return [verb, ...named];
  return verb && verb !== "any" ? [verb] : named;
}

function actionsIn(lexicon: Lexicon, words: string[]): Action[] {
  const { deeds, thingsIn } = lexicon;
  const found = words.flatMap((word) => {
    const deed = deeds.get(word);
    return deed === "book" ? [] : (deed ?? verbAction(lexicon, word) ?? []);
  });
  return thingsIn(words).includes("message") && found.includes("send") ? [...found, "message"] : found;
}

function describe(tool: Tool): ToolActions {
  const lexicon = lexiconFor(`${tool.label ?? ""}\n${tool.description}`);
  const { readVerb, thingsIn } = lexicon;
  const names = [tool.id, tool.label ?? ""].map(wordsIn);
  const description = wordsIn(tool.description);
  const named = PASSES_ON.test(`${tool.id} ${tool.label}`)
    ? ["handoff" as const]
    : names.flatMap((name) => actionsInName(lexicon, name));
  const things = thingsIn(names.flat());
  return {
    tool,
    writes: writes(tool),
    actions: named.length > 0 ? named : actionsInName(lexicon, description.slice(0, 1)),
    effects: actionsIn(lexicon, description),
    stems: names.flatMap(([first]) => (first ? readVerb(first).map(({ stem }) => stem) : [])),
    things: things.length > 0 ? things : thingsIn(description),
    listsOffers: OFFERS.test(`${tool.id} ${tool.label}`),
  };
}

const described = new WeakMap<Definition, ToolActions[]>();

export function toolActions(definition: Definition): ToolActions[] {
  const tools = described.get(definition) ?? definition.tools.map(describe);
  described.set(definition, tools);
  return tools;
}
