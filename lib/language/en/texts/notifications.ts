export const notifications = {
  email: {
    noServer: "This server has no SMTP_URL set.",
    notMember: "This person is no longer a member of the workspace.",
    refused: "The mail server did not take it: {said}",
  },
  webhook: {
    gone: "The address answered 410 (gone), so the webhook was switched off. Check its address and switch it on again.",
    answered: "The address answered {status}.",
    redirects: "The address redirects ({status}). Use the address that it leads to.",
    timedOut: "The address did not answer within {seconds} seconds.",
    unreachable: "The address could not be reached ({code}).",
    off: "The webhook is switched off.",
    noEvents: "Choose at least one event.",
    tooMany: "A workspace can have {max} webhooks. Delete one first.",
  },
  alreadyDelivered: "This was already delivered.",
  theDelivery: "The delivery",
  theWebhook: "The webhook",
  headlines: {
    overdue: {
      named: "The first reply to {who} is overdue",
      unnamed: "The first reply to a customer is overdue",
    },
    woken: {
      named: "The snoozed conversation with {who} is back",
      unnamed: "A snoozed conversation is back",
    },
    handoff: {
      named: "{who} is waiting for the team",
      unnamed: "A customer is waiting for the team",
    },
    assigned: {
      named: "{who} assigned you a conversation",
      unnamed: "Someone assigned you a conversation",
    },
    message: {
      named: "{who} wrote to you",
      unnamed: "A customer wrote to you",
    },
    approval: {
      named: "A request from {who} needs approval",
      unnamed: "A customer's request needs approval",
    },
    record: {
      named: "{who} left a request",
      unnamed: "A customer left a request",
    },
    bounce: {
      named: "The reply emailed to {who} did not arrive",
      unnamed: "The reply emailed to a customer did not arrive",
    },
  },
} as const;
