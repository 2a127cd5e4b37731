import { emails } from "@/lib/language/en/texts/emails";

export const results = {
  title: "Results",
  period: "Period",
  days: "{count} days",
  compared: "{current}. “Before” is {previous}.",
  comparedSoFar: "{current}. “Before” is {previous}, up to this same time of day.",
  before: "Before: {value}",
  emptyTitle: "No conversations yet in this period",
  empty:
    "Once customers write to the published agent, you will see here how many it helped alone, how many needed your team and what it cost. Your own tests do not count.",
  figures: {
    ...emails.weekly.figures,
    helped: "Said that it helped",
    notHelped: "Said that it did not help",
    awaitingTeam: "No reply from the team",
  },
  definitions: {
    conversations: "Those that began in these days. Tap any number to see its conversations.",
    resolved: "Without your team, the customer said that it helped, or got their answers and left nothing unfinished.",
    handedOff: "The agent passed it to your team, or someone on the team stepped in.",
    abandoned:
      "The customer left halfway, asked something that the agent could not answer, or said that it did not help.",
    open: "With a message in the last 24 hours or an approval pending; they will join the rows above when they end.",
    satisfaction: "Of the customers who answered the question at the end, those who said that it helped.",
    records: "Leads, bookings and orders that the agent took down.",
    firstReply: "Half of the replies took less than this from the handoff, counting the hours when you are closed.",
    resolution: "Half were marked resolved in less than this from the handoff, counting the hours when you are closed.",
    cost: "An estimate for the agent's replies, at the prices that are set today.",
  },
  counts: {
    helped: "{count, plural, one {1 said yes} other {# said yes}}",
    notHelped: "{count, plural, one {1 said no} other {# said no}}",
    awaitingTeam:
      "{count, plural, one {1 customer got no reply from the team} other {# customers got no reply from the team}}",
  },
  noPrices: "To see it in money, enter what your AI provider charges.",
  noModel: "The agent used no AI model, so it cost nothing.",
  setPrices: "Enter the prices",
  changePrices: "Change the prices",
  counting: "Days follow the agent's time zone ({zone}). Tests and deleted conversations do not count.",
  none: "No conversations.",
  email: {
    on: "You get these results by email on Monday mornings.",
    off: "You have turned off Monday's email with these results.",
    change: "Change",
    unavailable:
      "You would get these results by email every Monday, but this server does not send email. Ask whoever installed Cauce to turn that on.",
  },
} as const;
