/** What the editor writes into an agent, so it follows the agent's language rather than the admin's. */
export const starters = {
  cardMessages: {
    consent: "To continue, we need your consent to use your details for this request.",
    confirm: "Shall I go ahead?",
    select: "Choose an option.",
    form: "Please fill in these details.",
  },
  option: "Option {number}",
  confirmTool: "Do you confirm this action? {label}",
  yesNo: ["Yes", "No"],
  instruction: {
    name: "Returns",
    condition: "The customer wants to return a product",
    content: "Ask for the order number and explain that returns are accepted for 30 days.",
    examples: ["I want to send this back", "How do returns work?"],
  },
  rules: {
    stock: {
      name: "Stock",
      rule: "Never confirm stock or availability without having checked it with a tool.",
    },
    deadlines: {
      name: "Deadlines",
      rule: "Never promise a delivery or resolution date that no tool or document gives.",
    },
    tone: {
      name: "Tone",
      rule: "Never be rude or sarcastic, or blame the customer.",
    },
    competitors: {
      name: "Competitors",
      rule: "Never recommend, criticise or compare us with a competitor.",
    },
    medical: {
      name: "Medical advice",
      rule: "Never diagnose, or recommend a medicine or a dose.",
    },
    passwords: {
      name: "Passwords and cards",
      rule: "Never ask for a password, a full card number or a security code.",
    },
    haggling: {
      name: "Haggling",
      rule: "Never negotiate a price, invent a discount or forgive a debt.",
    },
    legal: {
      name: "Legal claims",
      rule: "Never admit liability or give an opinion on a legal claim.",
    },
  },
} as const;
