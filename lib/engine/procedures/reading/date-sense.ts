/** Which side of today a date is on. A birthday is past, and its year cannot be guessed. */
export type Sense = "past" | "future" | "birth";

const anyOf = (words: string) =>
  new RegExp(
    `(?<!\\p{L})(${words
      .trim()
      .split(/\s*\|\s*/)
      .join("|")})(?!\\p{L})`,
    "iu",
  );

const BIRTH = anyOf("nacimiento | naciste | naci[oó] | born | birth | birthdate | dob");

// Spanish marks the past in the verb's ending: «compraste», «llegó», «has pedido».
const PAST_VERBS = anyOf(`
  (?!existe|consiste|asiste)\\p{L}{2,}[ai]ste(is)? | \\p{L}{2,}(ó|aron|ieron) | fue | fueron | hizo | hice | tuvo | vino |
  compré | pagué | pedí | recibí | ha[sn]? \\p{L}+[ai]do | desde cu[aá]ndo | [uú]ltim[oa] |
  did | was | were | bought | paid | purchased | ordered | happened | since when | last`);
const FUTURE_VERBS = anyOf(`
  quier(o|es?|en) | quer[eé]s | quisieras? | deseas? | prefieres? | prefer[ií]s | necesitas? | gustar[ií]a |
  (viene|vendr[ií]a|va|queda) (bien|mejor) | conviene | puedes? venir | vas? a \\p{L}+r | \\p{L}+[aei]rá[sn]? |
  para (qu[eé]|cu[aá]ndo) | agend(ar|amos) | reserv(ar|amos) | vence | caduca |
  viajas? | llegas? | sales? de | vienes | regresas? | do you (arrive|leave|travel|fly|return|check) | pr[oó]xim[oa] |
  will | would | shall | should | want | need | prefer | suits? | works? (best|for) | are you | going to |
  (can|could) (you come|we) | expires? | next | for(?=\\s*\\?)`);
const PAST_NOUNS = anyOf(`
  compra | factura | ticket de compra | recibo | cargo | cobro | incidente | accidente | siniestro | fecha del pedido |
  purchase | invoice | receipt | charge | incident | accident | order date`);
const FUTURE_NOUNS = anyOf(`
  cita | reserva | reservaci[oó]n | turno | llegada | salida | vencimiento | preferid[oa] | desead[oa] |
  appointment | booking | reservation | check-?(in|out) | arrival | departure | expiry | preferred`);

/** What a question is about. Verbs tell more than nouns, and a text with signs of both sides tells nothing. */
export function senseOf(text: string): Sense | undefined {
  if (BIRTH.test(text)) return "birth";
  const byVerb = PAST_VERBS.test(text) || FUTURE_VERBS.test(text);
  const [past, future] = (byVerb ? [PAST_VERBS, FUTURE_VERBS] : [PAST_NOUNS, FUTURE_NOUNS]).map((signs) =>
    signs.test(text),
  );
  if (past === future) return undefined;
  return past ? "past" : "future";
}
