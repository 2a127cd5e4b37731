/** Where Spanish or English is widely spoken. The API takes any country. */
export const COUNTRIES = "AR AU BO CA CL CO CR CU DO EC ES GB GT HN IE IN MX NI NZ PA PE PR PY SV US UY VE ZA".split(
  " ",
);

/** Not from the browser's language, which is often en-US or es-ES anywhere. A browser that cannot tell gives none. */
export const countryOfZone = (timeZone: string): string | undefined =>
  COUNTRIES.find((region) => new Intl.Locale("und", { region }).getTimeZones?.()?.includes(timeZone));
