import { defaultLanguage, type Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";

/** Why one operation cannot be a tool. The others of its document still can. */
export class Unusable extends Error {
  constructor(readonly localized: Localized) {
    super(localized[defaultLanguage]);
  }
}

const t = texts.tools.unusable;

export const reasons = {
  externalReference: (ref: string) => new Unusable(t.externalReference({ ref })),
  brokenReference: (ref: string) => new Unusable(t.brokenReference({ ref })),
  malformed: (where: string) => new Unusable(t.malformed({ where })),
  tooLarge: () => new Unusable(t.tooLarge),
  method: (method: string) => new Unusable(t.method({ method })),
  bodyType: (types: string) => new Unusable(t.bodyType({ types })),
  bodyOnGet: () => new Unusable(t.bodyOnGet),
  parameterPlace: (name: string, place: string) => new Unusable(t.parameterPlace({ name, place })),
  listFormat: (name: string, format: string) => new Unusable(t.listFormat({ name, format })),
  noNamedArguments: () => new Unusable(t.noNamedArguments),
};
