import type { StepOf } from "@/lib/definition/schema/procedure";
import type { Locale } from "@/lib/definition/template/filters";
import { withoutFalseFriends } from "@/lib/language/detect";
import { anyWord } from "@/lib/language/words";
import type { Option } from "@/lib/protocol/parts";
import { findContact, findEmail } from "./reading/find-contact";
import { dateAsWritten, findDate } from "./reading/find-date";
import { findNumber, numberAsWritten } from "./reading/find-number";
import { findOption } from "./reading/find-option";
import { type Found, plain } from "./reading/found";

export type Expectation = { expect: NonNullable<StepOf<"ask">["expect"]>; options?: Option[]; question?: string };

export const expectOf = ({ expect, options }: StepOf<"ask">) => expect ?? (options ? "choice" : "text");

const YES = new RegExp(String.raw`^${anyWord("yes")}\b`);
const NO = new RegExp(String.raw`^${anyWord("no")}\b(?! ${anyWord("unsure")})`);
const COURTESY = new RegExp(String.raw`\b${anyWord("courtesy")}\b`, "g");
const NOT = new RegExp(String.raw`\b${anyWord("not")}\b`);

function findBoolean(text: string): Found {
  const words = plain(text);
  const match = (YES.exec(words) ?? NO.exec(words))?.[0];
  // «Claro que no» begins like a yes.
  if (YES.test(words) && NOT.test(words)) return undefined;
  return match === undefined
    ? undefined
    : { value: YES.test(words), alone: match === words.replace(COURTESY, "").trim() };
}

/** The typed answer in a reply to the question on the customer's screen, whose options are numbered. */
export function findInReply(open: Expectation, text: string, locale: Locale): Found {
  if (open.expect !== "choice") return findValue(open, text, locale);
  const clear = withoutFalseFriends(text, locale.spoken ?? locale.language);
  return findOption(text, open.options, true) ?? findOption(clear, open.options, true);
}

/** The typed answer in a customer's words, or in what a model made of them. */
export function findValue({ expect, options, question = "" }: Expectation, given: unknown, locale: Locale): Found {
  if (typeof given === "number" && expect === "number") return { value: given, alone: true };
  const text = ["string", "number", "boolean"].includes(typeof given) ? String(given).trim() : "";
  if (!text) return undefined;
  const clear = withoutFalseFriends(text, locale.spoken ?? locale.language);
  switch (expect) {
    case "text":
      // Free text can always be something other than an answer.
      return { value: text, alone: false };
    case "email":
      return findEmail(text);
    case "contact":
      return findContact(text);
    case "number":
      return findNumber(clear, locale);
    case "date":
      return findDate(clear, question, locale);
    case "boolean":
      return findBoolean(clear);
    case "choice":
      return findOption(text, options) ?? findOption(clear, options);
  }
}

/** A model's answer to a question, set right where the customer's own text says it more exactly. */
export function asWritten({ expect, question = "" }: Expectation, given: unknown, text: string, locale: Locale) {
  if (given === null) return given;
  if (expect === "number") return numberAsWritten(given, text);
  return expect === "date" ? dateAsWritten(given, text, question, locale) : given;
}
