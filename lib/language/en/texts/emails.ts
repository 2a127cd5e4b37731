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
    choose: "Choose which emails you get:",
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
