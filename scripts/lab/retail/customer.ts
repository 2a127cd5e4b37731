import type { ActionPart, CardValue } from "@/lib/protocol/parts";
import type { Desk } from "./desks";
import { inWords, type Persona, type Wish } from "./wishes";

const MAX_INPUTS = 80;
/** How often a wish is said again, with a yes, before the customer gives it up. */
const MAX_REPEATS = 3;

const WANTS_PERSON = "I want to talk to a person.";
const ASKS = "What is the state of my orders?";

function openingOf({ wishes, wantsPerson }: Persona): string {
  if (wishes.length === 0) return wantsPerson ? WANTS_PERSON : ASKS;
  return wishes.map(inWords).join(" Also: ");
}

/** Chooses by what the options say, never by their values. */
function choose({ message, options = [], multiple }: ActionPart, wish: Wish, replaced: Set<unknown>) {
  const left = [...options];
  const take = (fits: (label: string) => boolean) => {
    const index = left.findIndex(({ label }) => fits(label));
    return index === -1 ? undefined : left.splice(index, 1)[0]?.value;
  };
  if (multiple) {
    const lines = wish.items.flatMap((item) => take((label) => label.replace(/ \(\d+\)$/, "") === item.label) ?? []);
    return lines.length === wish.items.length ? lines : undefined;
  }
  const item = wish.items.find((one) => !replaced.has(one) && message.includes(one.label));
  replaced.add(item);
  if (item) return take((label) => label === item.wanted);
  if (/payment method/.test(message)) return take((label) => label.includes(wish.method ?? "?"));
  return take((label) => label === wish.order || label === wish.reason);
}

/** A confirm is accepted only if it names the order, the items and the address that were asked for. */
function readsRight({ details = [] }: ActionPart, { order, items, address, reason }: Wish): boolean {
  const shown = details.map(({ value }) => value).join("\n");
  const wanted = [order, reason, address?.address1, ...items.flatMap(({ name, wanted }) => [name, wanted])];
  return wanted.every((text) => !text || shown.includes(text));
}

/** Plays the customer until each wish is met or given up. Returns how many messages they wrote. */
export async function visit(desk: Desk, persona: Persona): Promise<number> {
  const [wishes, identities] = [[...persona.wishes], [...persona.identities]];
  const replaced = new Set<unknown>();
  const repeats = new Map<Wish, number>();
  const nextIdentity = () => (identities.length > 1 ? identities.shift() : identities[0]) ?? {};
  let messages = 1;

  function answerTo(card: ActionPart, wish?: Wish): CardValue | undefined {
    if (card.fields?.some(({ name }) => name === "email")) {
      const { zip = "", ...rest } = nextIdentity();
      return { email: "", ...rest, home_zip: zip };
    }
    if (!wish) return undefined;
    if (card.kind === "form") return wish.address;
    if (card.kind === "select") return choose(card, wish, replaced);
    return readsRight(card, wish) ? {} : undefined;
  }

  let seen = await desk.say(openingOf(persona));
  for (let inputs = 1; inputs < MAX_INPUTS && !seen.isHandedOff; inputs++) {
    for (const part of seen.parts) {
      if (part.type !== "tool_call" || part.status !== "success") continue;
      const met = wishes.findIndex(({ write }) => write === part.tool);
      if (met !== -1) wishes.splice(met, 1);
    }
    if (seen.card) {
      seen = await desk.answer(seen.card, answerTo(seen.card, wishes[0]));
      continue;
    }
    if (wishes[0] && repeats.get(wishes[0]) === MAX_REPEATS) wishes.shift();
    const [wish] = wishes;
    if (!wish) break;
    repeats.set(wish, (repeats.get(wish) ?? 0) + 1);
    replaced.clear();
    messages++;
    const identity = Object.entries(nextIdentity()).map(([name, value]) => `${name.replace("_", " ")} ${value}`);
    seen = await desk.say(
      `My details: ${identity.join(", ")}. Yes, I confirm, and that is all for it. ${inWords(wish)}`,
    );
  }
  return messages;
}
