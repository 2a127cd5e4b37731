export const emails = {
  reply: {
    subject: "You have a reply from {business}",
    team: "The team",
    agent: "AI assistant",
    file: "Attached in the chat: {name}",
    open: "To answer, open the conversation. Replies to this email do not reach it.",
    footer:
      "The link lasts {days} days, and anyone who has it can read this conversation. You are getting this because this address was left in our chat.",
  },
  member: {
    agent: "Agent",
    open: "Open the conversation:",
    openRecord: "Open the record:",
    choose: "Choose which emails you get:",
  },
  weekly: {
    subject:
      "{agent} resolved {resolved, number} of {count, plural, one {1 conversation} other {# conversations}} last week",
    heading: "The week of {agent}, {dates}",
    line: "{figure}: {value} (the week before: {before})",
    figures: {
      conversations: "Conversations",
      resolved: "Resolved by the agent",
      handedOff: "Handed off to the team",
      abandoned: "Abandoned",
      open: "Still open",
      satisfaction: "Satisfaction",
      records: "Records captured",
      firstReply: "Team's first reply",
      resolution: "Team's time to resolve",
      cost: "Cost of the AI",
    },
    of: "{share} of {count, number}",
    noPrices: "Cost of the AI: enter your provider's prices in Settings to see it.",
    awaitingTeam:
      "{count, plural, one {1 customer got no reply from the team} other {# customers got no reply from the team}}.",
    gaps: "What it could not answer:",
    gap: "{question} ({count, plural, one {once} other {# times}})",
    open: "See what each figure means, and its conversations:",
  },
  passwordReset: {
    subject: "Reset your Cauce password",
    body: "Open this link within an hour to choose a new password:\n\n{url}\n\nIf you did not ask for it, ignore this email.\n",
  },
  invitation: {
    subject: "Join {workspace} on Cauce",
    body: 'You are invited to the workspace "{workspace}". Open this link within 7 days to join:\n\n{url}\n',
  },
} as const;
