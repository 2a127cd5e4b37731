import { coverage } from "@/lib/checks/coverage";
import { paced } from "@/lib/checks/prices/pace";
import { PriceList } from "@/lib/checks/prices/price-list";
import { readText } from "@/lib/checks/prices/sources/text";
import { languageAfter } from "@/lib/language/detect";
import { type Business, excerptOf, type Wording } from "@/lib/model/tasks/word-agent";

export const MAX_QUESTION = 70;
const MAX_SENTENCE = 220;
const MAX_REASON_NAME = 40;

/** With this share of its words, a sentence comes from the site. */
const GROUNDED = 0.7;

/** Figures, addresses, markup, templates and references. */
const NOT_PROSE = /[\p{N}\p{Sc}\p{Cc}%@/<>{}[\]]|\w\.[a-z]{2}/u;

/** Whether the price check would take the text as the source of an amount, a discount or something free. */
async function statesPrice(text: string): Promise<boolean> {
  const list = new PriceList();
  await paced(readText(list, text));
  return list.prices.length + list.rates.size + list.offers.length > 0;
}

/**
 * Keeps what is safe of a model's answer, piece by piece, and blanks the rest. The prompt and the greeting count as
 * the owner's word on prices, so nothing that a model wrote may put one there.
 */
export async function vetWording(answer: Wording, business: Business): Promise<Wording> {
  const { name, language } = business;
  async function prose(written: string, longest: number): Promise<string> {
    const text = written.trim();
    // The name may have a figure of its own, as in «Café 24».
    const rest = text.replaceAll(name, "");
    const isPlain = text.length <= longest && !NOT_PROSE.test(rest) && languageAfter(rest, language) === language;
    return isPlain && !(await statesPrice(rest)) ? text : "";
  }

  const about = await prose(answer.about, MAX_SENTENCE);
  const questions = await Promise.all(answer.questions.slice(0, 6).map((text) => prose(text, MAX_QUESTION)));
  const reasons = await Promise.all(
    answer.reasons.slice(0, 2).map(async (reason) => ({
      name: await prose(reason.name, MAX_REASON_NAME),
      when: await prose(reason.when, MAX_SENTENCE),
    })),
  );
  const isFromSite = (text: string) => coverage(text, excerptOf(business).replaceAll("\\n", " ")) >= GROUNDED;
  return {
    about: isFromSite(about) ? about : "",
    greeting: await prose(answer.greeting, MAX_SENTENCE),
    questions: questions.filter((question) => question.endsWith("?")),
    // A reason that repeats the site would hand off the very questions that the site answers.
    reasons: reasons.filter((reason) => reason.name && reason.when && !isFromSite(reason.when)),
  };
}
