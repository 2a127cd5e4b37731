/** The words by which gaps are noticed, grouped and stripped of personal details. Entries are patterns, written as those of `words.ts` are. */
export const gaps = {
  /** In a reply, these admit that the agent has no answer. "I don't have your order number" must not match. */
  doesNotKnow: String.raw`i_(?:really_)?(?:don_t|do_not)_know i_(?:m|am)_(?:not_(?:sure|certain|aware)|unsure)
    (?:don_t|do_not)_(?:currently_)?have_(?:\w+_){0,3}(?:information|info|details?|data|answer)
    (?:have|there_is|there_s|found)_no_(?:\w+_)?(?:information|details|data)
    (?:can_t|cannot|couldn_t|could_not|didn_t|did_not|unable_to|(?:not|wasn_t)_able_to)_(?:find|locate|see)_(?:\w+_){0,3}(?:information|info|details?|answer|anything|mention)
    (?:can_t|cannot|unable_to|not_able_to)_answer
    (?:documents?|documentation|information|facts)_(?:\w+_){0,3}(?:don_t|doesn_t|do_not|does_not)_(?:say|mention|specify|cover|include)`,
  /** A message made only of these, of filler and of courtesies asks nothing. */
  smallTalk: `hey hiya howdy evening night day doing going well great cool nice awesome good very much lot lots many
    help helped helpful question questions ask just quick anyone anybody someone somebody here still
    talk speak chat person human people agent staff team real live representative operator manager actual
    test testing bot robot name see later take care cheers appreciate appreciated got understood all guys ll d ve re not now`,
  /** Common in questions about anything, so two questions that share these need not be alike. */
  vague: `accept take allow allowed available possible bring buy pay payment come give make use near nearby option options
    service services store shop order orders online inside also`,

  /** Opens a message, and may be followed by a name. */
  hello: "hi hello hey(?:_there)? dear good_(?:morning|afternoon|evening) thanks thank_you",
  /** Comes before a customer's name. A doctor's title is left out, since doctors work for the business. */
  title: "mr mrs ms miss",
  /** What follows is a name. After one of `mayName`, it is only if it has a capital. */
  names: "my_name_is my_name.s",
  mayName: "i_am i.m this_is (?:my|your)_(?:son|daughter|wife|husband|mother|father|partner)",
  /** A whole clause that answers nothing. */
  pleasantry: `(?:hi|hello|hey|dear)(?:_there|_again)? good_(?:morning|afternoon|evening) how_are_you.* (?:many_)?thank(?:s|_you).*
    (?:i_m_|so_)?sorry(?:_(?:for|about|to_keep).*)? apologies.* (?:just_)?(?:one|a)_(?:moment|sec(?:ond)?|minute)(?:_please|_while.*)? give_me_a.* hold_on.*
    bear_with_me.* let_me_(?:check|look|see|ask|find|confirm).* i(?:_ll|_will|_m|_am)_(?:check|look|ask|find|get_back)\\w*.* please
    (?:please_|just_)?let_(?:me|us)_know.* (?:i_)?hope_(?:that|this|it|you).* have_a_(?:\\w+_)?(?:day|evening|weekend|one)
    (?:is_there_|can_i_help_(?:you_)?with_)?anything_else.* how_(?:can|may)_i_help.* you_re_welcome (?:happy|glad)_to_help.* no_problem
    (?:great|good)_question ok(?:ay)? perfect great`,
  /** A whole clause after which there is only a signature. */
  signOff: "(?:best_|kind_|warm_)?regards best(?:_wishes)? all_the_best cheers sincerely (?:good)?bye take_care",
  /** Shows that a sentence is about this customer's own case. */
  yours: "you your",
  /** Names a number that belongs to one person. */
  reference:
    "order booking reservation invoice ticket case account policy reference ref id passport ending(?:_in)? zip postcode",
  /** Comes before an amount that has no currency. */
  costs: "costs? price(?:_is)? total(?:_is)?",
  numberSign: "number no is",
  /** A kind of street that is written before its name, and one that is written after. */
  streetBefore: "p\\.?o\\.?_box",
  streetAfter: "street st road rd avenue ave lane ln drive boulevard blvd court place close way",
  /** Those of both that also mean something else, and so count only beside a capital: "2 days either way". */
  streetMaybe: "drive court place close way",
  flat: "apt apartment flat suite unit floor",
  /** What a search for the business's own phone and address asks. */
  contact: "phone call whatsapp email address contact",
};
