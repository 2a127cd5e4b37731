import { z } from "zod";
import type { StepOf } from "@/lib/definition/schema/procedure";
import type { Locale } from "@/lib/definition/template/filters";
import type { Option } from "@/lib/protocol/parts";
import { dateAsWritten, findDate } from "./reading/find-date";
import { findNumber, numberAsWritten } from "./reading/find-number";
import { findOption } from "./reading/find-option";
import { type Found, onlyMatch, plain } from "./reading/found";

export type Expectation = { expect: NonNullable<StepOf<"ask">["expect"]>; options?: Option[]; question?: string };

export const expectOf = ({ expect, options }: StepOf<"ask">) => expect ?? (options ? "choice" : "text");

const YES = /^(si|yes|yeah|yep|true|ok|okay|vale|dale|claro|correcto|sure|de acuerdo|por supuesto|of course)\b/;
const NO =
  /^(no|nope|false|nunca|tampoco)\b(?! (se|lo se|estoy segur|entiendo|recuerdo|me acuerdo|hay problema|idea|clue|problem|worries))/;
const COURTESY = /\b(por favor|porfa|(muchas )?gracias|please|thanks|thank you)\b/g;

function findBoolean(text: string): Found {
  const words = plain(text);
  const match = (YES.exec(words) ?? NO.exec(words))?.[0];
  // «Claro que no» begins like a yes.
  if (YES.test(words) && /\b(no|not)\b/.test(words)) return undefined;
  return match === undefined
    ? undefined
    : { value: YES.test(words), alone: match === words.replace(COURTESY, "").trim() };
}

const emailSchema = z.email({ pattern: z.regexes.html5Email }).max(320);

/** The typed answer in a reply to the question on the customer's screen, whose options are numbered. */
export function findInReply(open: Expectation, text: string, locale: Locale): Found {
  return open.expect === "choice" ? findOption(text, open.options, true) : findValue(open, text, locale);
}

/** The typed answer in a customer's words, or in what a model made of them. */
export function findValue({ expect, options, question = "" }: Expectation, given: unknown, locale: Locale): Found {
  if (typeof given === "number" && expect === "number") return { value: given, alone: true };
  const text = ["string", "number", "boolean"].includes(typeof given) ? String(given).trim() : "";
  if (!text) return undefined;
  switch (expect) {
    case "text":
      // Free text can always be something other than an answer.
      return { value: text, alone: false };
    case "email":
      return onlyMatch(
        text,
        /(?<![^\s<(«",;:])[^\s<(«",;:@]+@[\w-]+(\.[\w-]+)+/g,
        (match) => emailSchema.safeParse(match).data,
      );
    case "number":
      return findNumber(text, locale);
    case "date":
      return findDate(text, question, locale);
    case "boolean":
      return findBoolean(text);
    case "choice":
      return findOption(text, options);
  }
}

/** A model's answer to a question, set right where the customer's own text says it more exactly. */
export function asWritten({ expect, question = "" }: Expectation, given: unknown, text: string, locale: Locale) {
  if (given === null) return given;
  if (expect === "number") return numberAsWritten(given, text);
  return expect === "date" ? dateAsWritten(given, text, question, locale) : given;
}
