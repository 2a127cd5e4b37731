export const assistants = {
  outdated: "Nothing was changed, because a part that this touches has been edited since.",
  needsModel: "The copilot needs a model. Connect OpenAI or a compatible server in Settings, under Model.",
  saidNothing: "The model returned an empty answer. Try again.",
  staysCritical: "A critical case stays critical here. An admin can change that in the Tests tab.",
  mustOccurOnce:
    "It occurs {found} times in {part}, and must occur once. Copy it exactly, with enough of what surrounds it.",
  theReply: "The reply",
  unknownField: "Unknown field. The fields here are: {list}.",
  shortenedCopy:
    "This is a shortened copy, and saving it would lose the rest. Read the whole part, or use replace_text.",
  noNull: "Do not send null. Leave the field out to keep it, or name it in `unset` to remove it.",
  notAmong: 'There is no "{given}" here. Use one of these: {list}.',
  noneYet: 'There is no "{given}" here. There are none yet.',
} as const;
