export { stemmer as stem } from "@orama/stemmers/english";

/**
 * The words by which a customer's answers are read. Entries are separated by white space, in lower case and without
 * accents. The lists of all languages are read together, so leave out a word that means something else in another.
 */
export const words = {
  /** Tells the language from others. With accents and also without, and including words that it shares with them. */
  common: `a about after am an and any anyone appointment are as at back be been book booking but buy by can cancel cannot
    change could day did do does doesn don for from get give go good got had has have hello help hey hi how i if in is isn
    it its just know like looking many me morning move much my need no not now of on open or order our person please price
    refund she should so some someone speak still talk tell than thank thanks that the their them then there these they
    this time to today tomorrow up us want wanted was we were what when where which who why will with would yes you your`,
  /** Matches a word that only this language would spell so. */
  spelling: /^wh|ght|...ing$/,
  /** Words that another language's lists would misread, each with a stand-in of the same meaning. */
  falseFriends: [] as [RegExp, string][],
  /** Says little about what a text is about. */
  filler: `a about am an and any are as at be been by did do does for from had has have how i if in is it its m me my of on
    or our s so some t that the their there these they this to us was we were what when where which who with you your
    want wants need needs would like can could please hi hello customer user asks`,
  articles: "the of in",
  /** What people put before and after a choice: "I'd like the…", "…one, please". */
  openers:
    "an my it its is s i d ll m let us yes ok please want would like prefer choose pick take have use pay go for with by to on one that a",
  closers: "one please thanks thank you",
  /** The kind of thing on offer: "my card" does not mean the gift card because only its label says "card". */
  kinds: "card order account option number plan",
  /** An option that has one of these is the opposite of its other words. */
  opposites: "no not non without free t",
  thanks: "thanks thank thx",
  /** Frames a question to a business without naming its subject. */
  asking: "know tell offer sell get provide wondering good morning afternoon there thanks",

  // From here on each entry is a pattern, in which `_` stands for a space. Punctuation is gone: "isn't" is "isn t".
  yes: "yes+ yeah? yep yup alright true ok okay sure of_course",
  no: "no nope nah false",
  /** After a no, these make it no answer: "no idea". */
  unsure: "idea clue problem worries",
  /** After a yes, these undo it: "of course not". */
  not: "no not",
  negation: String.raw`no not never neither nor without except but instead_of (?:other|rather)_than cannot (?:ca|do|does|did|is|was|wo)nt \w+n_t`,
  courtesy: "please thanks thank_you",
  /** Names a place in a list: "option 2". */
  option: "option number",
  ordinals: ["(?:first|1st)", "(?:second|2nd)", "(?:third|3rd)", "(?:fourth|4th)", "(?:fifth|5th)"],
  /** With one of these, the digits are not the number that is meant: "99 cents", "more than 5". */
  changesNumber: "hundred thousand grand [mb]illions? dozens? half cents? pence minus negative than over under",
  /** With a yes or without one, these say "go ahead". */
  agrees:
    "(?:i_)?(?:confirm|accept|agree)(?:ed|_it|_the_terms)? go_ahead do_it proceed correct that_s_(?:right|fine|correct) i_do please_do sounds_good perfect fine",
  /** These pick every option, and may be followed by one of `things`. */
  both: "both(?:_of_them)? the_two(?:_of_them)?",
  all: "all(?:_of_them|_three|_four)? everything",
  things: "orders items products options",
  last: "last",
  and: "and",
  /** Parts two requests, as `and` does. */
  joins: "then but",
  /** Makes a yes depend on something. */
  condition: "but if unless as_long_as",
  /** Adds a request to the one in hand. */
  also: "also as_well after_(?:that|this) afterwards too$",
  /** Starts a question beyond doubt, even with no question mark. */
  asks: "how_(?:much|many|long|do|can) what_(?:is|s|are|time|do|does) (?:where|when|why|who)_(?:is|are|do|does|can|will) (?:do|can|are)_you can_i is_there",
  howMuch: "how_much prices? costs?",
  objects: `why_(?:do|would|should)_(?:you|i) what_for what_do_you_(?:need|want) too_(?:expensive|much|pricey|personal)
    (?:rather|prefer)_not (?:don_t|do_not|won_t)_(?:want_to_)?(?:give|share|tell) none_of_your_business`,
  /** May take back something said before; with `wrong` or `other`, even without a new value. */
  corrects: "actually sorry wait oops instead i_meant? make_(?:it|that)",
  wrong: "wrong mistake typo change_(?:the|my)",
  other: "(?:an)?other different",
  /** Free text with one of these, or of `mayCancel`, may be no answer. */
  hedges:
    "don_t_(?:know|have|remember|understand) no_idea not_sure (?:one|a)_(?:moment|sec(?:ond)?) hold_on let_me ^help$ ^(?:what|how|why|where|who|which) ^(?:is|does|will|can|would)_(?:it|that|this)",
  /** On their own, these answer no question. */
  chatter: "(?:good)?bye nothing none later (?:go_)?back skip lol h+m+ u+m+ (?:ha){2,}",
  /** In a message that asks nothing, these end the conversation. */
  farewell: "thanks? thx (?:good)?bye cheers see_you that_(?:s|is|was)_(?:all|it) nothing_else",
  /** Goes with thanks and adds no request. */
  warmth: "thank_you ok okay perfect great good cool nice awesome lovely many (?:very|so)_much a_lot got_it",
  /** An agent's question that leaves nothing open. */
  anythingElse: "(?:anything|something|what)_else (?:any_)?(?:other|more|further)_(?:questions?|help)",
  mayCancel:
    "cancel stop ^leave_it i_ll_keep never_mind forget_it no_longer any_?more changed_my_mind (?:don_t|do_not)_want",
  /** A question with one of these is after a code, or a name. */
  code: "code reference number id pin sku",
  name: "name",
  /** Or after an address, or a story, which may hold any words. */
  address: "address street",
  story: "reason why problem issue happened wrong describe tell explain comments? feedback message details notes?",
  /** A question with one of these is after a time of day, or after how many people will come. */
  hour: "time",
  people: "people persons guests diners",
  /** A time of day, read as written. */
  atTime: String.raw`(?:(?:at|around)_)?(?:\d\d?(?:[:.]\d\d)?_?[ap]\.?m|\d\d?:\d\d|\d\d?_o['’]?clock)
    (?:at|around)_\d\d?(?:\.\d\d)?(?=_(?:on|for|please|today|tonight|tomorrow)|\s*(?:[,.!?]|$))`,
  /** Says how many will come, with `#` for the number. */
  party:
    "#_(?:people|persons?|guests|adults|of_us) (?:table|reservation|booking|book)_for_# (?:we_are|we_re|we_ll_be|party_of)_#",
  /** What follows may be the state that someone is in: "my son has…". */
  states:
    "i_(?:am|m|have|ve_got) we_(?:are|re|have) (?:my_\\w+|one(?:_of_\\w+)?|someone|who|he|she)_(?:is|has) with_an?",
  /** Asks what has become of a request. */
  followsUp: String.raw`(?:is|was|has)_(?:it|that|this|(?:my|our|the)_\w+)_(?:been_|all_|now_)?(?:confirmed|booked|reserved) ^confirmed$
    (?:did|have)_you_(?:get|got|received?|confirm(?:ed)?)_(?:it|(?:my|our)_\w+) status_of_(?:my|our) any_(?:news|updates?)
    when_will_(?:you|they|someone)_(?:confirm|call|contact|reply|get_back) when_will_(?:i|we)_hear`,
  wishes: "want need would_like d_like can_you could_you",
  /** What comes just before a name, or before any value: "my address is…". */
  givesName: "name_is name.s i_am i['’]?m",
  is: "is it.s",
  /** Opens an answer without being part of it. */
  leadsIn: "it.s it_is this_is call_me i_live_(?:at|in|on)",
  /** A whole message that stops a procedure, and what may come before it. */
  cancels: "cancel(?:_it|_that)? stop quit abort nvm scratch_that never_?mind forget_(?:about_)?it i_changed_my_mind",
  beforeCancel: "please no actually just i_want_to let_s",
  /** Starts a clause that says what the customer does not want. It is read as written, with accents and apostrophes. */
  refusal: "(?:do_not|don['’]?t)_(?:want|need|cancel|change|return|book|delete|charge|send|touch)",
  /** Opens a conversation. */
  hello: "hello hi hey good_(?:morning|afternoon|evening)",
  /** Starts a reply, as opposed to a model's thoughts about one. Read as written. */
  greeting: "hello hi thanks thank_you sorry sure",
  /** A greeting whose words could be taken for a request about a day or a time. Read as written. */
  timeOfDay: "good_(?:morning|afternoon|evening)",
  /** Whoever asks what something costs is looking for a row that says "price". */
  askingPrice: "much costs? charge prices?",
  /** What people type for the words that frame a question. A lone letter needs its neighbour: it may be a size. */
  shorthand: [
    [/\br (?=u\b|you\b)/gi, "are "],
    [/(?<=\b(?:do|are|can|have|will|would) )u\b/gi, "you"],
    [/\bur\b/gi, "your"],
    [/\bwh?[ao]ts\b/gi, "what is"],
    [/\bw[ao]t\b/gi, "what"],
    [/\bwheres\b/gi, "where is"],
    [/\bhow (?:mcuh|muhc|mutch|mch|mush)\b/gi, "how much"],
    [/\bpl[sz]\b/gi, "please"],
    [/\b(?:hey|hiya)\b/gi, "hi"],
  ] as [RegExp, string][],
  /** In the title of a privacy policy, and in a question that it can answer. */
  privacyTitle: "privacy_(?:policy|notice|statement) ^privacy$ cookies?_(?:policy|notice) data_protection",
  privacy: "privacy cookies? gdpr data (?:my|personal)_(?:information|details)",
  /** Opens a request that is put as a question. */
  mayI: "(?:can|could|may)_(?:i|we)",
  /** What every business is asked in words that its own texts do not use, and the words to look for instead. */
  everyday: [
    {
      asks: String.raw`(?:what_time_|until_when_)?(?:do_you_|are_you_)(?:open|closed?)(?:_(?:on_)?(?:\w+days?|tomorrow|now|weekends?))?
        (?:opening|business|working)_(?:hours|times)`,
      says: "opening_hours hours open",
    },
    { asks: "e_?mail(?:_address)?$", says: "email contact_hours" },
    {
      asks: "where_are_you(?:_located|_based)?$ where_is_(?:the|your)_(?:shop|store) address location",
      says: "address street road",
    },
    { asks: "(?:tele)?phone(?:_number)?", says: "phone contact_hours" },
    { asks: "ship(?:ping)? deliver(?:y|ies)?", says: "shipping delivery" },
    {
      asks: "how_(?:can|do)_i_pay payment_(?:methods|options)(?:_do_you_(?:take|accept))?",
      says: "payment_methods accept_cards",
    },
  ],
  /** Examples for basic mode, as people write them. */
  askingForPerson: [
    "talk to a person",
    "speak to someone",
    "talk to a human",
    "speak with an agent",
    "real person",
    "human",
    "representative",
    "operator",
  ],
};
