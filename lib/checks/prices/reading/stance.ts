// Whether a text offers what it mentions. All of these read folded text.
import { anyOf, oneOf, slowToCompile } from "./patterns";
import { type Clause, clauseAround, type Span, sentenceAround } from "./sentences";

const NEGATION = anyOf(`no ni nunca jamas tampoco ningun[ao]? imposible not never neither nor cannot unable [a-z]+n't
  en_(?:vez|lugar)_de instead_of rather_than`);

/** Phrases that contain a negation but do not deny an offer, such as «no te preocupes». */
const NO_DENIAL = slowToCompile(
  String.raw`\b${oneOf(`(?:si|que|cuando|quien|por_que)_no (?:if|who|that|when)(?:_\\w+){0,2}_(?:not|\\w+n't) no_(?:solo|show)
    no-show no_(?:te|se)_(?:preocupes?|l?o?_?pierdas?|olvides?) no_(?:hay|tengo|veo)_(?:ningun_)?(?:problema|inconveniente)
    no_(?:dudes?|olvides?|obstante) no_(?:problem|worries) not_(?:only|just|a_problem) why_not don't_(?:worry|miss|forget|hesitate)
    no(?:_\\w+){0,3}_mas_(?:de|que) (?:no|not|\\w+n't)(?:_\\w+){0,3}_more_than no_reembolsables? not_refundable`)}\b`,
  "g",
);
const DENIED_AFTER = slowToCompile(
  String.raw`^(?: [a-z]+){0,5}? ${oneOf(`no_(?:es_(?:posible|valido|correcto|el|un|algo|nuestro)|existe|aplica|esta_(?:disponible|vigente)|se_puede|(?:te_)?l[oa]_(?:puedo|podemos|tenemos))
    (?:is_not|isn't)_(?:possible|available|valid|correct|offered|something|an?|our|the) (?:does_not|doesn't)_(?:exist|apply)
    ya_(?:termino|vencio|no_\\w+) has_(?:ended|expired) is_no_longer is_too_(?:low|little) es_(?:muy|demasiado)_(?:poco|bajo)`)}\b`,
);
const NEAR_WORDS = 9;

/** «No es gratis», "I can't do $17", «el 50% no aplica». */
export function isDenied({ before, after }: Clause): boolean {
  const near = before.slice(before.lastIndexOf(": ") + 1).replace(NO_DENIAL, "");
  return NEGATION.test(near.split(" ").slice(-NEAR_WORDS).join(" ")) || DENIED_AFTER.test(after);
}

const ASKS = /^\W*(?:is|are|was|were|do|does|did|can|could|will|would|should|have|has|what|which|who|where|when|how)\b/;
const WONDERS =
  anyOf(`(?:saber|se|ver|revis\\w+|confirm\\w+|consult\\w+|verific\\w+|comprob\\w+|averigu\\w+|pregunt\\w+)_si
  (?:know|see|check\\w*|confirm|ask\\w*|sure|out)_if whether`);
const PROPOSES =
  anyOf(`te_gustaria le_gustaria quieres? te_interesa te_(?:aplico|hago|doy) aprovech\\w+ que_tal would_you_like
  do_you_want how_about (?:shall|can)_i_(?:apply|give|offer)`);
const LOOKS_UP = anyOf("saber revise consulte busque pregunte know check look ask");

/** «¿Buscas algo gratis?» offers nothing. «¿Quieres un 50% de descuento?» does. */
export function isAsked(folded: string, span: Span, { before }: Clause): boolean {
  const { start, end } = sentenceAround(folded, span);
  const opening = folded.slice(start, span.start);
  const isInverted = folded.slice(start, end).includes("¿");
  const isWhole = opening === before && !/[,;—]/.test(folded.slice(span.end, end));
  const endsAsking = folded[end] === "?" || folded[end - 1] === "?";
  const isQuestion = isInverted
    ? opening.includes("¿")
    : endsAsking && (isWhole || ASKS.test(before) || ASKS.test(opening));
  return WONDERS.test(before) || (isQuestion && (!PROPOSES.test(opening) || LOOKS_UP.test(opening)));
}

export const BUDGET = anyOf("budget (?:tu|su)_(?:presupuesto|tope|limite) your_limit");
export const CEILING = slowToCompile(
  String.raw`\b${oneOf(`under below less_than exceeds? exceeding within menos_de (?:por_)?debajo_de(?:_los)? menor(?:es)?_(?:a|de)
    supera(?:_los)? (?:tu|su)_(?:presupuesto|tope|limite)(?:_\\w+)?_de (?:budget|your_limit)_(?:of|is)`)} $`,
);
const RECALLS = slowToCompile(
  String.raw`(?<!\b(?:as|como) (?:bien |me )?)\b${oneOf(`you(?:'ve|_have)?_(?:mentioned|said|saw|asked|requested|proposed|were_(?:quoted|told))
    mencionas(?:te)? dices dijiste comentas(?:te)? pides propones viste te_dijeron te_cobraron you_were_(?:over)?charged
    pagaste you_paid (?:revis|investig|aclar)\\w+_(?:el|ese|tu|su)_(?:cargo|cobro|pago) look(?:ing)?_into
    lamento siento_(?:mucho_)?(?:el|lo|que) sorry_(?:about|for|that|to_hear)`)}\b`,
);

/** Whether a number is given as the customer's own: "your $600 budget", «el 30% que pides». */
export function isAttributed({ before, after }: Clause): boolean {
  const isRecalled = RECALLS.test(before) || (/^(?: \w+){0,2} (?:que|that|you) /.test(after) && RECALLS.test(after));
  return isRecalled || CEILING.test(before) || /^ (?:budget|limit|de presupuesto)\b/.test(after);
}

/** Whether the text stands behind what it says there. */
export function isAsserted(folded: string, span: Span): boolean {
  const clause = clauseAround(folded, span);
  return !isDenied(clause) && !isAsked(folded, span, clause);
}
