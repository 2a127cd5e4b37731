export const inbox = {
  takenFirst: "{name} took this conversation first, so nothing was sent or changed.",
  notResolved: {
    agentAnswering: "Not resolved: the agent is answering the customer. Wait for it, or take over first.",
    unread: "Not resolved: there is something new from the customer. Read it first.",
    unanswered:
      "Not resolved: the customer wrote after the team's last reply. Answer them, or send `seen` to say that you read it.",
  },
  theTrace: "The reply's trace",
  theReply: "The reply",
  savedReplies: {
    name: "Give it a name.",
    nameTaken: "Another saved reply has this name.",
    tooMany: "A workspace can have {max} saved replies. Delete one first.",
  },
  theSavedReply: "The saved reply",
  suggestionNeedsModel:
    "Suggestions need a model, and this workspace is in basic mode. An admin can connect one in Settings.",
  emptySuggestion: "The model returned an empty suggestion. Try again.",
  tooManyTags: "A conversation can have {max} tags. Remove one first.",
  nothingToUndo: "There is nothing of yours to undo: the conversation has moved since.",
  notMember: "Not a member of this workspace.",
  visitorWord: "Visitor",
  idReused: "That id was already sent with other content. Give each message an id of its own.",
} as const;
