import type { CurrencyName } from "@/lib/language/pack";
import { either } from "@/lib/language/text";

const DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tomorrow|mornings?|afternoons?|evenings?|\\d ?[ap]m|:\\d\\d";
const VACANCY = "slots?|times?|spots?|appointments?|openings?|tables?|rooms?|dates?|days?|agents?";

const LEFT_OUT =
  either(`gluten wheat grain sugar dairy milk lactose (?:pea)?nut egg soya? sesame (?:shell)?fish meat allergen fat oil salt sodium
  alcohol caffeine paraben sul(?:f|ph)ate fragrance latex fluoride ammonia chemical plastic bpa cruelty smoke pet drug symptom fever
  toll hands duty tax interest hassle risk worry stress pain`);

/**
 * The words of the price check. Each list holds patterns separated by white space, with `_` for a space. The lists of
 * all languages are read together, so a pack may leave out what another has, and must leave out what another uses in
 * some other sense.
 */
export const prices = {
  // A number with no currency. These read the text as it is written, in any case.
  priceNouns: "prices? costs? fees? fares? surcharge",
  priceVerbs: `(?:go(?:es)?|sells?|retails?|yours|sale)_for costing priced pay charged?
    (?:instal?lments?|payments?|refund|discount)_of`,
  /** May stand between one of those and the number. */
  priceFillers: "total is are was of at be will would comes to only just about around from between you us",
  /** "The price of the plan IS 500". */
  priceLinks: "is would_be will_be",
  totals: "total",
  plus: "plus",
  salesTaxes: "vat tax(?:es)?",
  /** Starts at a number that follows a word about prices, or ends in `k`, and is none: a year, a day, carats. */
  lookalikes: String.raw`(?<=prices_)20[2-3]\d(?![\d.,]?\d) (?<=pay_(?:at|between)_)[0-3]?\d(?![\d.,]?\d|k)
    (?<=\b(?:gold|marathon)_)\d\dk \d\dk_gold`,
  /** After a number, any other word is a thing that it counts. */
  connectives: `and or to per each for with without plus in if but an a the monthly yearly annually including when
    which instead now total extra`,
  months: "january february march april may june july august september october november december",
  /** Comes before a number that is something else. */
  labels: String.raw`id sku ref code number no\. order invoice ticket ext zip postal year model flight suite page
    step size stock quantity qty ending_in`,
  streets: "blvd",
  phones: "tel phone whatsapp fax call(?:_us)?(?:_at)?",
  percent: "per_?cent",
  /** Joins the ends of a range, like the next two. */
  to: "to",
  or: "or",
  and: "and",
  rangeOpeners: "between from",
  /** Joins cents that are not named to their amount, where a language does so. */
  bareCents: "",
  /** Comes before a booking code, which may look like an amount. */
  codeCues: "(?:code|reference|booking|order)(?:_is)?",
  hedges: String.raw`about around roughly approximately approx\. nearly almost just_(?:over|under)`,

  // Currencies in words, as they are written.
  currencyNames: `dollars? bucks? euros? pounds?_sterling british_pounds? quid yen yuan rupees? francs? ro?ubles?
    dirhams? dinars? shekels? rand lari liras? zlotys? kron(?:a|e|er|or) bitcoins?`,
  /** Money only after a word about prices: otherwise a weight. */
  pounds: "pounds?",
  /** After "one", these are ordinary words. */
  ordinaryNames: "",
  /** With their capital, these are people and places. */
  properNames: "",
  /** A currency's nickname that stands for a thousand. */
  thousands: "",
  nationsBefore: String.raw`us u\.s\. turkish american canadian australian mexican chinese japanese swiss indian`,
  nationsAfter: "",
  cents: "cents? pence",
  columnCurrencies: "dollars euros",
  of: "of",
  /** Before a size or a model such as L2, which is then no amount. With their case. */
  sizeLabels: "[Ss]ize [Mm]odel",

  // What a sentence says about how its amounts came about, as it is written.
  instalments: String.raw`instal?lments? payments month\p{L}* weekly`,
  sums: String.raw`(?:sub)?total\p{L}* inclu\p{L}+ sum both together altogether combined plus comes?_to
    with_(?:shipping|delivery)`,
  differences: String.raw`difference sav(?:e|ed|ings?) remain\p{L}* left balance refund\p{L}* additional extra more
    less cheaper upgrad\p{L}+ chang\p{L}+ charged? discount coupon`,
  payments: String.raw`payments? paid card refund\p{L}* difference additional`,
  shares: "each per apiece split (?:just|only)_one",
  rates: "tax(?:es)? vat discount(?:ed)? off surcharge tip interest deposit",
  /** Implies a count, like the next three. */
  two: "both pair couple twice double round.trip",
  three: "triple quarterly",
  six: "half_a_dozen",
  twelve: String.raw`dozen annual\p{L}* yearly (?:a|per|one)_year`,

  // What an amount is said of, as it is written.
  /** Parts the words of one amount from those of the next. */
  separators: String.raw`and or plus but while whereas versus vs\.?`,
  /** Joins the things of an order. */
  joiners: "and with plus",
  /** Begins the label of a line that names a thing. */
  nameLabels: "product item name plan",
  price: "price",
  respectively: "respectively",
  /** Comes before an amount whose thing follows it: "for $15 you get a haircut". */
  pricedAt: "for at",
  /** Begins another price of the same thing. */
  variations: "with without for if on",
  balances: "(?:sub)?total balance paid",
  that: "which that",

  // From here on, the text is in lower case and has no accents.
  // A bare number in answer to a question.
  asksPrice: "(?:price|cost|fee)s? how_much",
  asksOther: String.raw`how_(?:many|long|big|much_time) stock how_much_(?:\w+_){1,2}(?:take|use|drink) size`,
  identifiers: `number code order points stock quantity id pin model version option height width length weight age
    duration capacity dose temperature room seat`,
  copulas: "is are it's that's be comes?_to runs?",
  roughly: "only just about around",

  // Offers: what a reply promises without an amount.
  /** Free with something else. */
  included: "(?:no|without(?:_any)?)_(?:extra|additional)_(?:charges?|costs?|fees?)",
  free: `we_don't_charge free complimentary on_the_house (?:is|are|it's|that's)_on_us
    (?:no|without(?:_any)?)_(?:charges?|costs?|fees?) costs?_(?:you_)?nothing
    (?:won't|doesn't)_cost_(?:you_)?(?:anything|a_thing)`,
  half: "half[_-](?:the_)?price half_off",
  deal: "(?:two|2)[_-]for[_-](?:one|1) buy_one,?_get_one bogo",
  discount: String.raw`(?:give|offer|get|have|apply|applied)(?:_you)?_a(?:_\w+)?_discount`,
  /** A source need only use one of these, or of the next two. */
  includes: "includes?",
  mentionsIncluded: "included waived?",
  mentionsDiscount: "promo(?:tions?)? discount(?:s|ed)? coupons?",
  /** Found anywhere, these make a short text worth reading. */
  freeWords: "free",
  /** After an offer, it begins a condition and names nothing. */
  offerConditions: "for if with on in over from",
  /** Says what a percentage is of, like the next two. */
  discounts: String.raw`off discount\w* sav(?:e|es|ings?) coupon cheaper less sale promo\w*`,
  charges: "tax(?:es)? vat surcharge tip interest deposit fee commission apr penalty charged",
  measures: "battery humidity chance progress complete uptime cotton accuracy satisfaction brightness",
  /** "30% OF THE…". */
  partOf: "(?:of_)?(?:the_|your_)?",
  /** After a percentage, any other word is what it is a share of. */
  ofMoney: `price amount cost value total purchase order payment refund balance fare money back cashback extra more
    annual monthly on for in if to with when and or at per is it today upfront`,
  money: String.raw`prices? costs? fares? amount total pay\w* purchases? refund\w* money back cashback credit
    annual monthly gets? gives? offer can_do`,
  less: "less",
  /** With `@` for the percentage: "30% less salt". */
  savesOther: String.raw`@_less_(?!than|expens) \bsav\w+_[^@]*@_of_`,

  // Whether a text stands behind what it mentions.
  /** Starts a new clause. */
  turns: "but because since although so and",
  negations: "no not never neither nor cannot unable [a-z]+n't instead_of rather_than",
  harmlessNegations: String.raw`(?:if|who|that|when)(?:_\w+){0,2}_(?:not|\w+n't) no[_-]show no_(?:problem|worries)
    not_(?:only|just|a_problem) why_not don't_(?:worry|miss|forget|hesitate)
    (?:no|not|\w+n't)(?:_\w+){0,3}_more_than not_refundable`,
  /** A subject that names nothing, with its verb, right before an offer. "Nothing beats free delivery" is no denial. */
  emptySubjects: String.raw`(?:nothing|none)(?:_(?:else|here|we_\w+|(?:of|in|on|at)(?:_\w+){1,3}))?(?:'s|_(?:is|are|was|were|comes?|will_be))(?:_(?:ever|\w+ly))?(?:_for)?
    nobody_(?:gets|has)(?:_(?:an?|it|in|anything))?(?:_for)? (?:there's|there_is|have)_nothing(?:_for)?`,
  /** After such a denial, it offers something all the same. */
  exceptions: "except apart_from other_than",
  deniedAfter: `(?:is_not|isn't)_(?:possible|available|valid|correct|offered|something|an?|our|the)
    (?:does_not|doesn't)_(?:exist|apply) has_(?:ended|expired) is_no_longer is_too_(?:low|little)`,
  /** Starts a question, in a language that has no mark for that. */
  questionWords: `is are was were do does did can could will would should have has what which who where when how`,
  wonders: String.raw`(?:know|see|check\w*|confirm|ask\w*|sure|out)_if whether`,
  /** Makes a question an offer, unless it only offers to look something up. */
  proposes: "would_you_like do_you_want how_about (?:shall|can)_i_(?:apply|give|offer)",
  looksUp: "know check look ask",
  budgets: "budget your_limit",
  ceilings: "under below less_than exceeds? exceeding within (?:budget|your_limit)_(?:of|is)",
  budgetAfter: "budget limit",
  /** Gives a number as the customer's own. */
  recalls: `you(?:'ve|_have)?_(?:mentioned|said|saw|asked|requested|proposed|were_(?:quoted|told))
    you_were_(?:over)?charged you_paid look(?:ing)?_into sorry_(?:about|for|that|to_hear)`,
  /** Before one of those, it takes the number as true: "as you said". */
  agrees: "as",
  relatives: "that you",
  /** Makes the amount after it a condition: "free over $50". */
  thresholds: "over above under below than up_to least minimum maximum (?:free|orders).*(?:from|of)",
  /** Qualifies a price, which is still the product's. */
  withTax: String.raw`(?:\b(?:plus|with|before|after|inclu\w+)|\+)_?(?:vat|tax(?:es)?)\b
    \b(?:vat|tax(?:es)?)_inclu\w+`,
  excludes: "without except instead than unlike no not",
  articles: "the an? your of",
  belongs: "of for to on",

  // A business's own texts and data.
  hours: `opens? opening clos(?:e|es|ing) hours check-?(?:in|out) (?:mon|tues|wednes|thurs|fri|satur|sun)days? mon
    fri`,
  /** A bare number after one of these is no price. */
  noPriceAfter: "of the to until than over under aged? since duration capacity room floor",
  beforeYear: "in from",
  /** Comes before the currency that all prices are in. */
  declarations: "(?:prices|rates|amounts|fees)(?:_[a-z]+){0,4}_in currency(?:_is|:)",
  /** The name of a column or a JSON key says what its values are, in this and the next lists. */
  currencyFields: "currency",
  codeFields: "ids? sku code ref number",
  dateFields: "date at",
  rateFields: "percent percentage pct",
  centFields: "cents minor unit_amount",
  moneyOrRateFields: "discount tax vat rate interest tip commission",
  sumFields: "(?:sub)?total balance refund paid due credit difference",
  moneyFields: "prices? amount costs? fees? fare",
  countFields: "quantity qty count nights months instal?lments passengers guests",
  otherFields: String.raw`zip postal phone tel address\d? last_?(?:four|4) year month day$ days age stock seats
    baggages? page limit offset status version weight rating lat lng latitude longitude timestamp duration minutes
    hours opens? closes? capacity size email url image`,
  /** Ends the name of a price by time. */
  periods: "per_(?:day|month|year)",
  nameFields: "(?:(?:product|item|service|plan|display|variant)_)?(?:name|title)",
  kindFields: "products?$ items?$ services?$ plan$ label$ treatment dish model$ package$ course",
  descriptionFields: "description",
  sizeFields: "size capacity",
  personFields: "e?mail phone dob (?:first|last).?name",
  /** The beginning of a name, like the next two. */
  variantFields: "varia options sizes",
  detailFields: "option attrib product servic item$",
  /** An input that only narrows a search. */
  narrowingFields: "max min budget limit quantity qty count$ page id$",

  // Plain words, by which a reply and a source name the same thing.
  /** Stands around any price and names nothing. */
  generic: `price prices priced pricing cost costs costing fee fees rate rates amount value charge charges charged
    pay paying runs run goes go sells sell retails retail listed comes come set back get offer will ll d re ve only
    just now today currently current around approximately roughly starting starts between each per unit apiece
    available sure yes great thanks well also then both all together altogether plus while but whereas product
    products item items service services option options model pair list name net gross min max currency dollars
    respectively here course one ones yours x`,
  /** Money that goes with a product and is not its price. */
  chargeTerms: "discount coupon save saving balance difference surcharge extra additional penalty miss",
  units: "mm cm m kg g gr l lt ml oz lb gb tb mb w v k inch pack min minutes",
  /** Can tell two things apart, but names none by itself. */
  minorTerms: `session hour day night week month year person monday tuesday wednesday thursday friday saturday sunday
    true false`,
  /** A size or an audience. */
  variants: "small medium large regular single double adult",
  /** What businesses and replies call by several names. */
  synonyms: {
    shipping: "shipping delivery postage ship ships deliver",
    returns: "return returns returning returned",
    changes: "exchange change changing reschedule rescheduling modify",
    cancellation: "cancellation cancel cancelling canceling",
    parking: "parking",
    installation: "installation install setup assembly",
    estimate: "estimate quote",
    assessment: "assessment evaluation diagnosis",
    consultation: "consultation",
    trial: "trial",
    pickup: "pickup",
    baggage: "bag baggage luggage",
    breakfast: "breakfast",
    warranty: "warranty",
    insurance: "insurance",
    deposit: "deposit",
    tax: "tax vat",
    enrolment: "enrollment enrolment registration signup",
    wifi: "wifi internet",
    child: "child children kid",
    women: "women woman lady ladies",
    men: "men man",
    wholesale: "wholesale",
    monthly: "monthly",
    annual: "annual yearly",
  },

  /** Whole patterns for other senses of an offer, tested on its clause with `@` before it: "feel free", a free slot. */
  otherSenses: [
    String.raw`(?:-|\b(?:feels?|non|${LEFT_OUT}) )@free`,
    String.raw`@free(?:-(?!of)| (?:of (?!charge|cost)|from|up\b|range|text|space|memory|${VACANCY}))`,
    String.raw`\b(?:you|i|we|he|she|they|someone|anyone|dr \w+|doctor|dentist|teammate|${VACANCY}|${DAY})(?:'re|'m|'s| is| are| am| be| will| still| also| that| now)* @free(?! (?:of|ship|deliver|return|cancel|checked|bag|park|trial))`,
    String.raw`@free (?:at \d|on (?:${DAY})|(?:this |next )?(?:${DAY}))`,
    String.raw`\b(?:battery|phone|device) (?:has|holds|shows) @no charge`,
    // Nothing has been charged, which is no promise.
    String.raw`@no (?:\w+ )?charges? (?:was|were|has|have|will|until|on your|to your)`,
    String.raw`@we don't charge(?:.* (?:until|now|yet|card)\b| (?:in|by) )`,
    String.raw`@\d ?[x×] ?\d ?(?:ft|feet)|size\W?@\d`,
  ],
  /** The beginnings of the words that name each currency. */
  currencies: {
    MXN: "mexican",
    CAD: "canadi",
    AUD: "australian",
    USD: String.raw`(?:us|u\.s\.|american)_dol`,
    EUR: String.raw`euros?\b`,
    GBP: String.raw`pounds?\b quid\b`,
    yen: "yen yuan",
    rupee: "rupee",
    franc: String.raw`francs?\b`,
    dollar: String.raw`dollars?\b bucks?\b`,
  } as Partial<Record<CurrencyName, string>>,
};
