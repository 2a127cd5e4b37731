/** In lower case and without accents: «Cuánto» as "cuanto". */
export const plainText = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const wordsOf = (text: string): string[] => plainText(text).match(/[\p{L}\p{N}]+/gu) ?? [];

const spanish = `a al algo algun alguna como con cual cuales cuando de del donde el ella en es esa ese eso esta estan este esto
  fue ha han hay la las le les lo los me mi mis muy no nos o para pero por que quien se ser si sin sobre son su sus te ti tu
  tus un una unas uno unos y ya yo`;
const english = `a about am an and any are as at be been by did do does for from had has have how i if in is it its m me my of on
  or our s so some t that the their there these they this to us was we were what when where which who with you your`;
const asking = `quiero quisiera queria necesito gustaria puedo puede puedes podria favor hola buenas cliente usuario quiere pide
  pregunta desea want wants need needs would like can could please hi hello customer user asks`;

/** Words that say little about what a text is about, in Spanish and English. */
export const fillerWords: ReadonlySet<string> = new Set(`${spanish} ${english} ${asking}`.split(/\s+/));
