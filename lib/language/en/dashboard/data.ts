export const data = {
  conversations: "{count, plural, one {1 conversation} other {{count, number} conversations}}",
  export: {
    title: "Export",
    description: "Download your conversations, or the record of what customers accepted. Sensitive answers are hidden.",
    kinds: {
      conversations: "Conversations",
      decisions: "Card decisions",
      records: "Records",
    },
    titles: {
      conversations: "Export conversations",
      decisions: "Export card decisions",
      records: "Export records",
    },
    hints: {
      conversations: "Every message and note of the conversations that began on these dates.",
      decisions: "What each card said, what the customer answered, when, and the agent's version.",
      records: "The leads and requests that record tools stored on these dates.",
    },
    agent: "Agent",
    allAgents: "All agents",
    from: "From",
    to: "To",
    backwards: "This date is before the first.",
    format: "Format",
    formats: {
      csv: "Spreadsheet (CSV)",
      json: "For other programs (JSON)",
    },
    download: "Download",
    customer: "Export this customer's data",
    theirs: "Export their data",
    oneCustomer: "Only this customer's data is included.",
  },
  erase: {
    title: "Erase a customer's data",
    section: "Export or erase a customer's data",
    description:
      "When a customer asks for it. If you know only their name or email, or they were not signed in, find one of their conversations in the inbox and do it from there.",
    button: "Erase this customer's data",
    userId: "The customer's id on your site",
    find: "Erase their data",
    none: "No conversations were found for this customer.",
    whoSigned: "Customer {id}.",
    whoVisitor: "A visitor who was not signed in. What they wrote from another browser is not found.",
    joined:
      "{count, plural, one {Their contact has 1 other identity, which is erased too. If it is someone else, separate it first.} other {Their contact has {count} other identities, which are erased too. If one is someone else, separate it first.}}",
    what: "{count, plural, one {This erases 1 conversation for good, with their messages, files, notes, card decisions, log entries, notifications and emails not yet sent.} other {This erases {count, number} conversations for good, with their messages, files, notes, card decisions, log entries, notifications and emails not yet sent.}}",
    open: "{count, plural, one {One is still open with the team.} other {{count} are still open with the team.}}",
    cases:
      "{count, plural, one {A test case made from them is deleted too.} other {{count} test cases made from them are deleted too.}}",
    records:
      "{count, plural, one {1 record that they left, such as a lead or a request, is also deleted.} other {{count} records that they left, such as leads or requests, are also deleted.}}",
    elsewhere: "What already went out by email, by webhook or to your tools is not erased.",
    agents: "Erase from these agents",
    confirm: "Erase for good",
    done: "{count, plural, one {Erased 1 conversation.} other {Erased {count, number} conversations.}}",
  },
  retention: {
    title: "How long conversations are kept",
    description:
      "Counted from their last message or note. One that is still waiting for the team is never deleted. Records, such as leads, stay until you delete them.",
    automatic: "Delete old conversations automatically",
    days: "Days to keep them",
    save: "Save",
    saved: "Saved.",
    confirmTitle:
      "{days, plural, one {Delete conversations after 1 day} other {Delete conversations after {days} days}}",
    none: "No conversation will be deleted today.",
    some: "{count, plural, one {1 conversation will be deleted for good in the next few minutes.} other {{count, number} conversations will be deleted for good in the next few minutes.}}",
    spared:
      "{count, plural, one {Kept because the team has yet to answer: 1 conversation.} other {Kept because the team has yet to answer: {count, number} conversations.}}",
    later:
      "From now on each one is deleted when it reaches that age, with its files, notes and card decisions. Export first what you must keep.",
    confirm: "Save and delete",
  },
  workspace: {
    title: "The whole workspace",
    description:
      "Download its agents, documents, conversations and files as one ZIP file, or delete it all. Only owners can.",
    export: "Export workspace",
    delete: "Delete workspace",
    confirmTitle: "Delete {name}?",
    consequence:
      "Its agents stop answering at once. Their documents, conversations and files, and the workspace's secrets and API keys, are deleted for good. Export first what you must keep.",
    accounts: "Members who have no other workspace lose their account, except the server's operator.",
    typeName: "Write the workspace's name to confirm",
    confirm: "Delete for good",
  },
} as const;
