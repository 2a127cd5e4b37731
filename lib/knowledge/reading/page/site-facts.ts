import { z } from "zod";
import { openingHoursSchema } from "@/lib/definition/schema/handoff";
import { languages } from "@/lib/language/languages";

const businessKinds = ["clinic", "shop", "restaurant", "estate_agency", "unknown"] as const;
export type BusinessKind = (typeof businessKinds)[number];

export const MAX_FACT = 200;
export const MAX_QUESTIONS = 20;
export const MAX_LABELS = 12;

const fact = z.string().min(1).max(MAX_FACT);

/** What a site says of its business. All of it is a guess, for the owner to correct. */
export const siteFactsSchema = z.object({
  name: fact.optional(),
  language: z.enum(languages).optional(),
  kind: z.enum(businessKinds).default("unknown"),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/)
    .optional(),
  /** Fit to publish: no shift is backwards or overlaps another. */
  hours: openingHoursSchema.optional(),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/)
    .optional(),
  /** The country's main one, so a browser's own is a better guess where a country has several. */
  timeZone: fact.optional(),
  phone: fact.optional(),
  email: fact.optional(),
  address: fact.optional(),
  /** The frequent questions that the site answers. */
  questions: z.array(fact).max(MAX_QUESTIONS).default([]),
  /** The labels of its main menu. */
  navigation: z.array(fact).max(MAX_LABELS).default([]),
});

export type SiteFacts = z.infer<typeof siteFactsSchema>;

function commonest(kinds: BusinessKind[]): BusinessKind | undefined {
  const count = (kind: BusinessKind) => kinds.filter((each) => each === kind).length;
  return [...new Set(kinds)].sort((a, b) => count(b) - count(a))[0];
}

/** Each fact comes from the first page that has it, so the home page goes first. Questions add up. */
export function mergeFacts(pages: SiteFacts[]): SiteFacts {
  const first = <Key extends keyof SiteFacts>(key: Key) => pages.find((page) => page[key] !== undefined)?.[key];
  const kinds = pages.map(({ kind }) => kind).filter((kind) => kind !== "unknown");
  const located = pages.find(({ country }) => country);
  return {
    name: first("name"),
    language: first("language"),
    kind: (pages[0]?.kind === "unknown" ? commonest(kinds) : kinds[0]) ?? "unknown",
    color: first("color"),
    hours: first("hours"),
    country: located?.country,
    timeZone: located?.timeZone,
    phone: first("phone"),
    email: first("email"),
    address: first("address"),
    questions: [...new Set(pages.flatMap(({ questions }) => questions))].slice(0, MAX_QUESTIONS),
    navigation: pages.find(({ navigation }) => navigation.length > 0)?.navigation ?? [],
  };
}
