/** The words by which unanswered questions are noticed. Entries are patterns, written as those of `words.ts` are. */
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
};
