import type { Dates } from "@/lib/language/pack";

export const dates: Dates = {
  isDayFirst: false,
  parser: ({ en }, isMonthFirst) => (isMonthFirst ? en.casual : en.GB),
  simplify: (text, inDays, year) =>
    text
      .replace(/\b(the )?day after tomorrow/gi, inDays(2))
      .replace(/\b(the )?day before yesterday/gi, inDays(-2))
      .replace(/\b(tonight|this (morning|afternoon|evening))\b/gi, "today")
      .replace(/\b(of )?last year/gi, `${year - 1}`)
      .replace(/\b(of )?next year/gi, `${year + 1}`),
  shifts: "before after until weeks? months? years?",
  behind: "last past",
  ahead: "next",
  or: "(?:and|or)(?:_the)?",
  at: "at",
  birth: "born birth birthdate dob",
  pastVerbs: "did was were bought paid purchased ordered happened since_when last",
  futureVerbs: String.raw`do_you_(?:arrive|leave|travel|fly|return|check) will would shall should want need prefer suits?
    works?_(?:best|for) are_you going_to (?:can|could)_(?:you_come|we) expires? next for(?=\s*\?)`,
  pastNouns: "purchase invoice receipt charge incident accident order_date",
  futureNouns: "appointment booking reservation check-?(?:in|out) arrival departure expiry preferred",
};
