/** What is proposed for a new agent, in its language. */
export const start = {
  notBegun: "You are not setting up an agent. Reload the page to begin.",
  greeting: "Hi! This is the assistant of {name}. How can I help?",
  business: "The business is {name}.",
  about: "Its site describes it so: “{about}”",
  asksReturns: "What is your returns policy?",
  asksPrice: "What is the price of {name}?",
  /** Each is proposed if the site's menu has one of its `cues`. */
  ourHours: "Our opening hours: {hours}.",
  closedOn: "Closed: {days}.",
  reasons: {
    wholesale: { cues: "wholesale stockists", name: "Wholesale", when: "They want to buy wholesale or resell" },
    custom: {
      cues: "bespoke custom commissions",
      name: "Made to order",
      when: "They want something custom or bespoke",
    },
    jobs: { cues: "careers jobs vacancies", name: "Jobs", when: "They are looking for a job or want to send a CV" },
  },
} as const;
