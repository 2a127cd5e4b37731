import type { Turn } from "../../turn";
import { holds, toPriceList } from "./figures";
import { findFigures } from "./reading/find-figures";
import { plainText } from "./reading/plain-text";
import { configuredPrices } from "./sources/configured";
import { conversationFigures } from "./sources/conversation";

/** The check takes all that the model has written in this reply, and returns the amounts that have no source. */
export async function createPriceCheck(turn: Turn): Promise<(text: string) => string[]> {
  const documents = await turn.ports.knowledge.prices();
  return (written) => {
    const text = plainText(written);
    const figures = findFigures(text);
    const money = figures.filter(({ kind }) => kind === "money");
    if (money.length === 0) return [];
    const lists = [documents, configuredPrices(turn.definition), toPriceList(conversationFigures(turn))];
    const isSourced = (value: number) => lists.some(({ amounts }) => holds(amounts, value, 0.005));
    const parts = money.map(({ value }) => value).filter(isSourced);
    const counts = figures.filter(({ kind }) => kind === "count").map(({ value }) => value);
    const derived = parts.flatMap((a) => [...parts.flatMap((b) => [a + b, a - b]), ...counts.map((n) => a * n)]);
    return money
      .filter(({ value }) => !isSourced(value) && !derived.some((each) => Math.abs(each - value) < 0.005))
      .map(({ start, end }) => text.slice(start, end));
  };
}
