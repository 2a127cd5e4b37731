import { isSupportedCountry, parsePhoneNumberFromString } from "libphonenumber-js";
import { languageAfter } from "@/lib/language/detect";
import { defaultLanguage, type Language, languages } from "@/lib/language/languages";

/** Where most people live, in the countries whose first zone by name is another. */
const MAIN_ZONES =
  `America/Mexico_City America/Buenos_Aires America/Argentina/Buenos_Aires America/Sao_Paulo America/Santiago
  America/Guayaquil America/New_York America/Toronto Europe/Madrid Europe/Lisbon Europe/Berlin Australia/Sydney`.split(
    /\s+/,
  );
/** Sold for their letters, and so no sign of a country. */
const VANITY = /^(?:IO|AI|CO|TV|ME|FM|LY|TO|CC|SH|GG|WS|SO|LA)$/;
/** Currencies whose code does not start with the country of those who price in them. */
const SHARED = /^(?:USD|EUR|X..)$/;

/** Themes leave `lang="en"` on pages in any language, so the text can overrule the tag. */
export function languageOf(tag: string, text: string): Language | undefined {
  const declared = languages.find((language) => language === tag.toLowerCase().split(/[-_]/)[0]);
  if (tag && !declared) return undefined;
  return declared || text ? languageAfter(text, declared ?? defaultLanguage, { lead: declared ? 4 : 1 }) : undefined;
}

type Hints = { declared: string; phone?: string; url: string; currency?: string; tag: string };

/** The hints are tried from the surest down. A language tag's region is often only the theme's default. */
export function countryOf({ declared, phone = "", url, currency = "", tag }: Hints): string | undefined {
  const [, second, ending = ""] = /(\.com)?\.(\w+)$/.exec(URL.parse(url)?.hostname ?? "") ?? [];
  const domain = ending.toUpperCase().replace("UK", "GB");
  const candidates = [
    declared.toUpperCase(),
    parsePhoneNumberFromString(phone)?.country,
    second || !VANITY.test(domain) ? domain : "",
    SHARED.test(currency) ? "" : currency.slice(0, 2),
    tag.split(/[-_]/)[1]?.toUpperCase(),
  ];
  return candidates.find((code) => code && isSupportedCountry(code));
}

export function timeZoneOf(country: string): string | undefined {
  // Node 20 has a property where later versions have a method.
  const locale: Intl.Locale & { timeZones?: string[] } = new Intl.Locale("und", { region: country });
  const zones: string[] = locale.timeZones ?? locale.getTimeZones() ?? [];
  return zones.find((zone) => MAIN_ZONES.includes(zone)) ?? zones[0];
}
