import { z } from "zod";
import type { Definition } from "@/lib/definition/schema/definition";
import { packs } from "@/lib/language/languages";
import { plainText } from "@/lib/language/text";
import { createMatcher, type Match } from "@/lib/model/basic/matcher";
import { CLEAR } from "@/lib/model/basic/recognize";
import { type Asker, lettered } from "./asker";
import { quoted } from "./conversation";
import type { Choice } from "./menu";

const NONE = "Something else";
const EXAMPLES_SHOWN = 5;
/** Scores of the match by words. From the first, it settles the model's pick; from the second, it outweighs a doubt. */
const AGREED = 0.3;
const RELATED = 0.25;

export const MENU_PROMPT = "You sort a customer's message into one option of a menu.";

export const SHORTLIST_PROMPT = `You match a customer's message to the options that a business offers.
Answer in JSON. "wants": the request in at most 7 English words. "closest": the letter of the closest option. "related": true if the request is about the same subject as that option, false if it is about another subject.

Message: "el envío llegó roto, quiero mi dinero"
A. Seguir un envío: Quiero saber dónde está mi pedido
B. Devolución: Quiero devolver un producto
{"wants": "a refund for a broken delivery", "closest": "B", "related": true}

Message: "put the heating on"
A. Put an order on hold: I want to pause my order
B. Opening hours: I want to know when you open
{"wants": "turn on the heating", "closest": "A", "related": false}

Message: "did the bank send you the money yet"
A. Check a payment: I want to know the state of a payment
B. Make a payment: I want to pay a bill
C. Change my card: I want to use another card
{"wants": "know if a payment arrived", "closest": "A", "related": true}

Message: "me cambié de casa la semana pasada"
A. Cambiar de plan: Quiero otro plan
B. Darse de baja: Quiero cancelar el servicio
C. Actualizar mis datos: Quiero cambiar mi dirección o mi teléfono
{"wants": "report a new home address", "closest": "C", "related": true}`;

/** It holds nothing of the conversation, so a server reads it once for all customers. */
function menuPrompt(menu: Choice[]): string {
  const entries = menu.map(({ name, purpose, examples }) => {
    const shown = examples.filter(Boolean).slice(0, EXAMPLES_SHOWN);
    return `Option: ${name}\nFor: ${purpose}${shown.length > 0 ? `\nExamples: ${shown.join(" | ")}` : ""}`;
  });
  return [
    MENU_PROMPT,
    ...entries,
    `Option: ${NONE}\nFor: any request, question or remark that no option above is for.`,
    'Answer in JSON: {"option": the name of the option, exactly as written above}',
  ].join("\n\n");
}

/** Choices, and their ranking by how much a text resembles each. */
export type Menu = { choices: Choice[]; match: (text: string) => Match<{ choice: Choice }>[] };

/** The matcher is costly and many steps never ask it, so it is built at its first use. */
export function indexed({ language }: Definition, choices: Choice[]): Menu {
  let matcher: Menu["match"] | undefined;
  function match(text: string) {
    matcher ??= createMatcher(
      choices.map((choice) => ({ choice, phrases: [choice.name, choice.purpose, ...choice.examples] })),
      packs[language].stem,
    );
    return matcher(text);
  }
  return { choices, match };
}

/** Whether a text is clearly about something on the menu, going by its words alone. */
export const resembles = (menu: Menu, text: string): boolean => (menu.match(text)[0]?.topic ?? 0) >= CLEAR;

/** `before` are the lines of the conversation that the message may lean on, and `last` is the id of the latest choice. */
export type Asking = { menu: Menu; text: string; before: string[]; last?: string };

/**
 * What the customer wants, if it is on the menu. The model picks from the whole menu, and a match by words is a second
 * opinion. Unless they agree, the model compares the few that either proposed, which it does far better.
 */
export async function choose(asker: Asker, { menu, text, before, last }: Asking): Promise<Choice | undefined> {
  const { choices, match } = menu;
  if (choices.length === 0) return undefined;
  const message = [...before, `Message: ${quoted(text)}`].join("\n");

  // The name is left free: see `lettered`.
  const schema = z.object({ option: z.string() });
  const { option = NONE } = (await asker.ask({ system: menuPrompt(choices), prompt: message, schema })) ?? {};
  const named = choices.find(({ name }) => plainText(name) === plainText(option));
  const picked = named ?? (option === NONE ? undefined : match(option)[0]?.item.choice);

  const ranked = match(text);
  const scoreOf = (choice: Choice | undefined) => ranked.find(({ item }) => item.choice === choice)?.score ?? 0;
  const similar = ranked.slice(0, 2).map(({ item }) => item.choice);
  if (picked === similar[0] && scoreOf(picked) >= AGREED) return picked;

  const shortlist = lettered([...new Set(picked ? [picked, ...similar] : similar)], describe);
  const answer = await asker.ask({
    system: SHORTLIST_PROMPT,
    prompt: `${message}\n${shortlist.text}`,
    schema: z.object({ wants: z.string(), closest: z.enum(shortlist.letters), related: z.boolean() }),
  });
  const closest = shortlist.itemAt(answer?.closest);
  // «So is it done?» is related to what was just done, but only its own words can ask for that again.
  const isRelated = answer?.related && closest?.id !== last;
  return isRelated || scoreOf(closest) >= RELATED ? closest : undefined;
}

export const describe = ({ name, purpose }: Choice) => `${name}: ${purpose}`;
