import { isIP } from "node:net";
import type { PlanName } from "@/lib/definition/plans";
import { type Definition, definitionSchema } from "@/lib/definition/schema/definition";
import type { BusinessKind, SiteFacts } from "@/lib/knowledge/reading/page/site-facts";
import { listed, wordsOf } from "@/lib/language/text";
import { textsIn } from "@/lib/language/texts";
import type { Wording } from "@/lib/model/tasks/word-agent";
import { abilities, hasAbility, setAbility, withBasics } from "@/lib/onboarding/simple/abilities";
import { listTemplates } from "@/lib/onboarding/templates/list-templates";
import { legibleColor } from "./legible-color";
import type { Choices, StartingPoint } from "./views";

export type Site = { url: string; facts?: SiteFacts };

/** `name` is the business's, if it is known. */
export type Findings = { site?: Site; name?: string; wording?: Wording };

const templateFor: Record<BusinessKind, StartingPoint> = {
  shop: "shop",
  restaurant: "restaurant",
  clinic: "clinic",
  estate_agency: "estate",
  unknown: "blank",
};

export const templateOf = (choices: Choices, site?: Site): StartingPoint =>
  choices.template ?? templateFor[site?.facts?.kind ?? "unknown"];

export const languageOf = (choices: Choices, site?: Site) =>
  choices.language ?? site?.facts?.language ?? choices.locale.language;

/** With and without `www`. A site that was read over http may well be served over https too. */
export function originsOf(address: string): string[] {
  const { protocol, host, hostname, origin } = new URL(address);
  if (isIP(hostname) || !hostname.includes(".")) return [origin];
  const bare = host.replace(/^www\./, "");
  return [...new Set([protocol, "https:"])].flatMap((scheme) => [`${scheme}//${bare}`, `${scheme}//www.${bare}`]);
}

function startingPoint(choices: Choices, plan: PlanName, site?: Site): Definition {
  const id = templateOf(choices, site);
  const template = listTemplates(languageOf(choices, site), plan).find((one) => one.id === id);
  const basics = withBasics(definitionSchema.parse(template?.definition));
  // On for every kind, so that the switch does not move by itself once the site's kind is known.
  const wanted = { leads: true, ...choices.abilities };
  return abilities.reduce(
    (definition, ability) => setAbility(definition, ability, wanted[ability] ?? hasAbility(definition, ability), plan),
    basics,
  );
}

/** The template with what the site tells. Its questions and reasons are yet to be checked against the knowledge. */
export function buildAgent(choices: Choices, plan: PlanName, { site, name, wording }: Findings = {}): Definition {
  const base = startingPoint(choices, plan, site);
  const t = textsIn(base.language).start;
  const facts = site?.facts;
  const menu = wordsOf(facts?.navigation.join(" ") ?? "");
  const siteReasons = Object.values(t.reasons).flatMap(({ cues, ...reason }) =>
    listed(cues).some((cue) => menu.includes(cue)) ? [reason] : [],
  );
  // A country may have several time zones, so the owner's own is better unless they are abroad.
  const place = facts?.timeZone && facts.country !== choices.locale.country ? facts : choices.locale;
  const about = wording?.about && t.about({ about: wording.about });
  const greeting = name && (wording?.greeting.includes(name) ? wording.greeting : t.greeting({ name }));

  return definitionSchema.parse({
    ...base,
    name: name ?? base.name,
    timeZone: place.timeZone,
    country: place.country,
    prompt: [name && t.business({ name }), about, base.prompt].filter(Boolean).join(" "),
    handoff: { reasons: [...base.handoff.reasons, ...siteReasons], hours: facts?.hours },
    widget: {
      ...base.widget,
      greeting,
      color: facts?.color && legibleColor(facts.color),
      allowedOrigins: site ? originsOf(site.url) : [],
    },
    link: true,
  });
}
