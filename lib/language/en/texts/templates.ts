export const templates = {
  leads: {
    fields: {
      name: "Name",
      email: "Email",
      need: "What do you need?",
    },
    condition: "The customer wants a quote or to be contacted",
    asksForQuote: "I would like a quote",
    name: "Lead capture",
    description: "Asks for consent, collects contact details in a form and keeps them for your team.",
    agentName: "Sales assistant",
    prompt:
      "You talk with people who are considering buying from us. Find out what they need and, once they are interested, offer to have the team contact them. Never promise a price or a date.",
    tool: {
      label: "Send contact details",
      description: "Keeps a person's contact details for the sales team.",
      done: "Thank you! The team will write to you soon.",
    },
    consent: {
      name: "Ask for a quote",
      content: "Offer to send their details to the team.",
      message: "We will use your details only to contact you about this request.",
    },
    form: {
      name: "Contact details",
      content: "Fill in whatever the customer has already told you.",
      message: "How can we reach you?",
    },
    cases: {
      consents: "Sends the details after consent",
      declines: "Sends nothing without consent",
    },
    asksForContact: "Can someone contact me?",
  },
  blank: {
    name: "Blank",
    description: "Start from nothing and add only what you need.",
    agentName: "New agent",
  },
  orders: {
    fields: {
      number: "Order number",
      email: "Email used to buy",
    },
    shipped: "shipped",
    name: "Order lookup",
    description:
      "Asks for the order number and email, looks the order up in your shop and passes delivery problems to your team.",
    agentName: "Orders assistant",
    prompt: "You help our shop's customers follow their orders.",
    tool: {
      label: "Look up order",
      description: "Returns an order's status, given its number and the email that it was bought with.",
      done: "Your order's status: {status}.",
      noStatus: "not available",
    },
    track: {
      name: "Track an order",
      condition: "The customer asks where their order is",
      content:
        "Look the order up and give its status in plain words. If it is not found, ask them to check the number and the email.",
      message: "Which order shall I look up?",
    },
    problem: {
      name: "Delivery problem",
      when: "Something arrived damaged, wrong or incomplete",
    },
    cases: {
      status: "Gives an order's status",
      damaged: "A damaged delivery goes to the team",
      saysDamaged: "It arrived damaged and incomplete",
    },
    asksWhere: "Where is my order?",
    asksWhen: "When does my package arrive?",
  },
  support: {
    name: "Customer support",
    description: "Answers common questions from what you tell it, and passes complaints to your team.",
    agentName: "Support assistant",
    prompt:
      "You answer our customers' questions. A heading below with nothing after it is something that you do not know.\n\nWhat we offer:\nOpening hours:\nAddress and phone:\nPayment methods:\nReturns and cancellations:",
    tone: {
      name: "Tone",
      content: "Be warm and direct. Answer in three sentences or fewer, and ask one question at a time.",
    },
    problem: {
      name: "Help with a problem",
      condition: "The customer says that something does not work",
      content:
        "Ask what happened and what they have tried. Suggest one step at a time. If two steps do not solve it, offer the team.",
    },
    complaint: {
      name: "Complaint or refund",
      when: "The customer wants to make a complaint or asks for a refund",
      message: "I am sorry about that. I am passing you to someone on the team who can sort it out.",
    },
    cases: {
      refund: "A refund goes to the team",
      asksForRefund: "I want to make a complaint and ask for a refund",
      greeting: "A greeting stays with the agent",
      greets: "Hello",
    },
  },
  whenUnsure: {
    name: "When unsure",
    content: "Say plainly that you do not know, never guess, and offer to pass the customer to the team.",
  },
  personCase: {
    name: "Asking for a person reaches one",
    message: "I want to talk to a person",
  },
} as const;
