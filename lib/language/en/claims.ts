import { endingIn, type Form, type Grammar, having, startingWith } from "@/lib/language/grammar";
import { either } from "@/lib/language/text";

const irregular = new Map(
  Object.entries({
    sent: "send",
    resent: "resend",
    paid: "pay",
    made: "make",
    done: "do",
    set: "set",
    reset: "reset",
    put: "put",
    froze: "freeze",
    frozen: "freeze",
  }),
);

/** Evens out the spellings of one verb: "cancelled" and "cancel", "modified" and "modify". */
const evenOut = (stem: string) =>
  stem
    .replace(/e$/, "")
    .replace(/y$/, "i")
    .replace(/(.)\1$/, "$1");

function inflect(word: string): { stem: string; form: Form }[] {
  const base = irregular.get(word);
  if (base)
    return [
      { stem: evenOut(base), form: "participle" },
      ...(base === word ? [{ stem: word, form: "infinitive" as const }] : []),
    ];
  if (/[^e]ed$/.test(word)) return [{ stem: evenOut(word.slice(0, -2)), form: "participle" }];
  if (word.endsWith("ing")) return [{ stem: evenOut(word.slice(0, -3)), form: "gerund" }];
  if (/[^s]s$/.test(word)) return [{ stem: evenOut(word.slice(0, -1)), form: "presentIt" }];
  return [{ stem: evenOut(word), form: "infinitive" }];
}

const ADVERBS = `(?: ${either(String.raw`now just already also all both then indeed \p{L}+ly`)})*`;
const WILL = `(?:will|am going to|are going to|let me)${ADVERBS}`;

const PERSON =
  either(`person someone somebody agents? humans? representatives? colleagues? team teammate specialists? supervisor
  manager support staff operator advis[eo]r department member receptionist reception desk`);
const BETWEEN = either(`you over on through now right away immediately directly in_touch in_contact
  (?:your|this|the)_(?:case|request|query|question|issue|conversation|chat|message|call|matter) this it`);
const SOON = either("shortly soon in_a_(?:moment|minute) right_away momentarily here");

export const claims = (): Grammar => ({
  inflect,
  strongVerbs: {
    cancel: "cancel void unsubscribe",
    book: "book rebook reserve enrol subscribe",
    change: "reschedule upgrade downgrade postpone",
    refund: "refund reimburse",
    charge: "charge debit bill",
    message: "email text",
    activate: "reactivate unblock unlock",
    block: "block freeze deactivate",
  },
  plainVerbs: {
    book: "schedule set arrange sign assign",
    change: "change modify update move switch correct adjust amend exchange extend reset replace",
    refund: "credit return",
    charge: "pay deduct transfer",
    send: "send resend ship dispatch forward mail",
    message: "notify alert flag",
    call: "call phone ring",
    contact: "contact",
    create: "create register open file log raise order report save record",
    add: "add apply",
    remove: "remove delete waive release",
    activate: "activate renew enable",
    block: "suspend pause lock",
    handoff: "escalate",
    any: "proceed process complete confirm make do issue submit place initiate generate approve finalize finalise request",
  },
  idleVerbs: `check review look search retrieve verify locate identify notice try attempt receive mention explain list calculate
    help get fetch bring decline reject decide select choose stop fail occur encounter include expire close allow permit interest delay
    base limit need want ask provide use please concern require restrict respect acknowledge`,
  stages: {
    asked: "request",
    noted:
      "note record register log save submit send forward pass file add create open raise report notify alert flag make",
    settled: "confirm approve accept guarantee secure finalize finalise",
  },
  deeds: {
    cancel: "cancellation cancelation",
    refund: "refund reimbursement return",
    change: "change modification update upgrade downgrade exchange",
    charge: "payment charge transfer",
    book: "booking reservation appointment enrolment enrollment",
    send: "shipment",
    call: "callback",
    create: "registration",
    activate: "activation renewal",
  },
  things: {
    order: "order purchase",
    appointment: "appointment booking reservation visit table room session spot",
    flight: "flight trip itinerary cabin class economy",
    account: "account profile",
    card: "card",
    plan: "plan subscription membership contract policy line service insurance",
    address: "address",
    invoice: "invoice receipt statement quote",
    request: "request claim complaint ticket case report application lead",
    item: "product item cart",
    baggage: "bag baggage luggage",
    passenger: "passenger",
    password: "password pin",
    voucher: "voucher coupon discount certificate",
    parcel: "parcel package delivery pickup label",
    details: "details",
    money: "money amount balance fee difference total cost",
    message: "email e-mail sms whatsapp message reminder notification inbox",
  },
  frames: [
    {
      form: "participle",
      tense: "done",
      before: endingIn(` (?:i|we)${ADVERBS}(?: have)?${ADVERBS}(?: (?:gone|went) ahead and)?`),
      own: true,
    },
    { form: "participle", tense: "done", before: endingIn(` (?:has|have|is)${ADVERBS} been${ADVERBS}`) },
    {
      form: "participle",
      tense: "done",
      before: endingIn(` (?:is|are|was|were)${ADVERBS} (?:now|just|successfully)${ADVERBS}`),
    },
    {
      form: "participle",
      tense: "done",
      before: endingIn(" (?:is|are|was|were)"),
      after: startingWith("successfully"),
    },
    { form: "participle", tense: "running", before: endingIn(` (?:is|are)${ADVERBS} being`) },
    { form: "participle", tense: "promised", before: endingIn(` will${ADVERBS} be${ADVERBS}`), faint: true },
    {
      form: "participle",
      tense: "state",
      before: endingIn(` (?:is|are|was|were|got|has|shows as|have got you|have you|consider it)${ADVERBS}`),
    },
    // A headline, such as "Order cancelled".
    {
      form: "participle",
      tense: "done",
      before: /^ (?:(?:all|✅) )?(?!(?:the|a|an|if|not|as|you|for|to|be) )(?:\p{L}+ (?:\S*\d\S* )?)?$/u,
      after: /^ (?:$|(?:✅|successfully|for) )/u,
    },
    { form: "participle", tense: "state", before: /^ (?!(?:you|as|the|your|for|with) )(?:\S+ ){0,2}$/, faint: true },
    {
      form: "infinitive",
      tense: "done",
      before: endingIn(" (?:i|we) (?:was able|were able|have been able|(?:have )?managed) to"),
    },
    {
      form: "infinitive",
      tense: "promised",
      before: endingIn(
        `(?: (?:i|we|someone|they|team|agent|colleague)${ADVERBS} ${WILL}| let me)(?: (?:proceed to|go ahead and))?`,
      ),
    },
    { form: "gerund", tense: "promised", before: endingIn(` (?:i|we) ${WILL} (?:proceed with|be)`) },
    { form: "gerund", tense: "running", before: endingIn(` (?:i am|we are)${ADVERBS}`) },
    { form: "gerund", tense: "running", before: /^ $/, after: /^ (?:you |.* now $)/ },
  ],
  idioms: [
    {
      pattern: new RegExp(
        `(?:let me|i will|i am(?: going to)?) (?:get|getting|fetch|fetching|bring|bringing)(?: you| in)? (?:(?:an?|the|our|my) )?(?:\\S+ )?${PERSON} `,
      ),
      action: "handoff",
      tense: "running",
    },
    { pattern: /(?:^| i am| i will| let me) put(?:ting)? you through /, action: "handoff", tense: "running" },
    { pattern: / (?:have|got|put) you down for /, action: "book", tense: "done" },
    { pattern: /(?:^| can) expect a (?:phone )?call /, action: "call", tense: "promised" },
    { pattern: / (?:i|we) (?:have )?left an? (?:note|message) /, action: "message", tense: "done" },
    {
      pattern: new RegExp(
        ` ${PERSON} .*will (?:be with you|join|take over|(?:assist|help|reply|respond).* ${SOON}) `,
        "u",
      ),
      action: "handoff",
      tense: "running",
    },
    {
      pattern: /(?:^| i am| i will| let me) (?:now )?transfer(?:ring)? you(?: now| right away)? $/,
      action: "handoff",
      tense: "running",
    },
    {
      pattern: having("will_(?:be_in_touch|reach_out|get_back_to_you|get_in_touch|follow_up_with_you)"),
      action: "contact",
      tense: "promised",
    },
    // The agent has no way to attach anything.
    {
      pattern:
        /^ (?:(?:please |you will )?find (?:attached|enclosed)|(?:attached|enclosed) (?:is|are|you)) | (?:i|we) (?:have attached|attached|am attaching) /,
      action: "message",
      tense: "done",
    },
    // Sending someone to their inbox says that a message is there.
    {
      pattern: / check your (?:inbox|e-?mail for (?:\S+ ){0,3}(?:confirmation|details|link|instructions|receipt)) /,
      action: "message",
      tense: "promised",
    },
    {
      pattern: / (?:e-?mail|sms|text|message) (?:is|should be) (?:already )?on (?:its|the) way /,
      action: "message",
      tense: "done",
    },
    {
      pattern: / (?:i|we) will (?:try|do (?:my|our) best) to (?:call|phone|ring|contact|reach) you /,
      action: "contact",
      tense: "promised",
    },
    { pattern: / will (?:give you|(?:receive|get)) a (?:phone )?call /, action: "call", tense: "promised" },
    {
      pattern: / you (?:will|should) (?:\S+ )?(?:receive|get) (?:\S+ ){0,4}(?:e-?mail|sms|text|message) /,
      action: "message",
      tense: "promised",
    },
    {
      pattern: / (?:i|we) (?:have )?(?:informed|told|let|written to) (?:the|our|your|dr) /,
      action: "message",
      tense: "done",
    },
    {
      pattern:
        / (?:i|we) will (?:make sure to )?(?:(?:inform|tell) (?:the|our|your|dr)|let (?:the|our|your|dr) .*know) /,
      action: "message",
      tense: "promised",
    },
    {
      pattern: / you now have (?:an?|your) (?:\S+ )?(?:appointment|booking|reservation|table|spot) /,
      action: "book",
      tense: "state",
    },
    { pattern: / (?:is|are) on (?:its|the|their) way /, action: "send", tense: "state", faint: true },
    {
      pattern:
        having(`done (?:good|great)_news all_set sorted taken_care_of successful successfully is_complete went_through gone_through see_you_(?:on|then|at) ✅
        you_now_have your_new your_(?:\\S+_)?(?:code|number)_is you_(?:will|should)_(?:see|receive) in_progress`),
      action: "any",
      tense: "done",
      faint: true,
    },
    {
      pattern: having("see_you_(?:on|then|at) all_set_for"),
      action: "any",
      tense: "done",
      faint: true,
      stage: "settled",
    },
  ],
  passingVerbs: "transfer connect pass hand put escalate forward route redirect",
  toPerson: new RegExp(`^(?: ${BETWEEN})* (?:to|with)(?: (?:a|an|the|our|my|one|of))*(?: \\S+){0,2}? ${PERSON} `, "u"),
  movedTo: having("to"),
  reports: startingWith("that if whether"),
  statuses: { send: "delivered fulfilled transit tracking", activate: "active" },
  noise: new RegExp(
    ` ${either("no_problem no_worries do_not_worry (?:at|with)_no_(?:\\S+_)?(?:cost|charge) once_again as_soon_as_(?:possible|(?:i|we|they)_can) (?<=^_)(?:duly_)?noted(?=_$)")}(?= )`,
    "gu",
  ),
  mentions: / (?:(?:thanks|thank you) for (?:calling|contacting|emailing)|(?:a|an|our) \S+ called)(?= )/gu,
  askedApproval: /^ (?:i|we)(?: have)?(?: already| just)? requested (?:\S+ ){0,3}approval (?:from (?:the|our) team )?$/,
  and: "(?<!ahead_)and",
  but: "but although though because so however",
  planning: having("(?:i|we)_will let_me (?:i_am|we_are)_going_to"),
  negation: having("not no never nothing none cannot unable neither nor without"),
  condition: having(
    "(?<!see_|check_)if once when whenever unless as_soon_as in_case provided_that upon should_you assuming",
  ),
  sequence: having("until whether to_(?:see|check)_if (?:after|before)(?!_[0-9]|_noon) while then first"),
  unasserted: new RegExp(
    `(?:\\S (?:that|who|where)(?: (?:i|we|has|have|been|was|were|is|are|already))* $)|${
      having(
        "sorry apologize apologise understand mentioned said seems appears maybe perhaps since ensure make_sure may might could would",
      ).source
    }`,
    "u",
  ),
  habit: having("always automatically usually typically normally generally only each every per policy within fully"),
  personal: having("your you it that now ✅ successfully"),
  forCustomer: endingIn(" (?:i|we)(?: have)? (?:successfully|(?:gone|went) ahead and)"),
  reference:
    / (?:code|reference|(?:booking|order|confirmation|tracking|case|ticket|reservation|reference) (?:number|id))(?: is)? (\S*\d\S*) /,
  example: having("example like e_g format zip postal area"),
  inChat: having("above below here earlier following previous search answer calculation"),
  machinery: having("tools? functions?"),
  toStaff: having("team staff colleagues? kitchen reception"),
  question:
    startingWith(`would do does did can could shall should may will is are has have was were what which when where how why who
    anything any want need`),
  tag: startingWith("ok okay alright all_right sound sounds is_that_(?:ok|okay|alright|all_right) shall_i"),
  request: having(
    "please_(?:provide|confirm|tell|give|share|choose|select|enter|fill|accept|reply) i_(?:will_)?need let_me_know_(?:which|what|your) (?:tell|give|send)_me",
  ),
  closing: having("anything_else something_else any_other would_you_like do_you_want"),
  consent: having("confirm proceed continue sure go_ahead what which when prefer"),
  apology: /sorry|apolog\w+|unfortunately/gi,
  it: startingWith("(?:it|that|this|everything)_(?:is|has)(?:_now)?_been"),
  outcome: having("successful is_complete went_through (?:is|are)_on_(?:its|the|their)_way put_.*through"),
  admission:
    having(String.raw`still remains remain stays unchanged as_it_(?:is|was) as_is keep kept leave_it left_it sorry unfortunately
    apologi[sz]e error failed problem issue declined denied refused rejected taken(?!_care) unavailable insufficient tried no_longer it_seems unable cannot not_yet no_changes?
    (?:could|can|did)_not not_(?:\S+_){0,2}(?:able|possible|available|enough|sufficient|found|anything|proceed|go_ahead) nothing_(?:was|has)`),
  news: having(String.raw`\d+ your yours you now new here_is`),
  courtesy: having(`can could would may might offer recommend suggest understand respect thanks? help assist let_me_know
    feel_free hesitate have_a decision decided other another options? alternatives? available`),
  present: having("is are"),
  pastDate: having(String.raw`on_(?:\d|\S+_\d)\S* yesterday ago last_(?:week|month|year|night)`),
  already: "already",
  hints: {
    offers: "slot availab free hours catalog price",
    passesOn: "human transfer\\S*.to hand.?off escal",
    rules: "polic eligib allow permit \\bcan\\b deadline \\bfee\\b method",
    notYet: "no not never be if",
    reachingOut: "contact notif mail sms whatsapp call phone text touch reach get_back",
  },
});
