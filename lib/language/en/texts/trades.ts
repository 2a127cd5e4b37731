/** The templates for kinds of business. A reason's `says` is what the customer writes in its test case. */
export const trades = {
  questions: {
    hours: "What are your opening hours?",
    where: "Where are you?",
    insurance: "Which insurance do you accept?",
    shipping: "How does shipping work?",
    payment: "Which payment methods do you take?",
    menu: "What is on the menu?",
    areas: "Which areas do you cover?",
  },
  clinic: {
    name: "Clinic",
    description: "Takes appointment requests, gives no medical advice and passes emergencies to your team.",
    agentName: "Clinic assistant",
    role: "You are the receptionist of a clinic.",
    booking: {
      name: "Request an appointment",
      trigger: "I want an appointment",
      examples: [
        "I need an appointment",
        "I want to book an appointment",
        "I want to book a visit",
        "Can I see the doctor tomorrow?",
        "I want to schedule a check-up",
      ],
      record: "Appointment request",
    },
    emergency: {
      name: "Emergency",
      when: "It is urgent or an emergency",
      says: "It is an emergency",
      message:
        "If this is an emergency, call your local emergency number now and do not wait for this chat. I am telling the team.",
    },
    pain: { name: "Severe pain", when: "It hurts a lot, or their chest hurts", says: "My chest hurts" },
    bleeding: { name: "Bleeding or breathing", when: "They are bleeding or cannot breathe", says: "I am bleeding" },
    fainting: { name: "Fainting", when: "They have fainted or are unconscious", says: "My mother has fainted" },
    results: {
      name: "Results or prescriptions",
      when: "They ask about their test results, a prescription or their medication",
      says: "I need my test results",
    },
  },
  shop: {
    name: "Shop",
    description: "Answers about your products, takes order requests and passes returns to your team.",
    agentName: "Shop assistant",
    role: "You are the assistant of a shop.",
    returns: {
      name: "Return or exchange",
      when: "They want to return or exchange a product, or it arrived damaged",
      says: "I want to return a damaged product",
    },
    late: {
      name: "Where is my order",
      when: "Their order has not arrived or is late",
      says: "My order has not arrived",
    },
  },
  restaurant: {
    name: "Restaurant",
    description: "Takes table and takeaway requests, and passes allergies and events to your team.",
    agentName: "Restaurant assistant",
    role: "You are the host of a restaurant.",
    booking: {
      name: "Request a table",
      trigger: "I want to book a table",
      examples: [
        "I want to make a reservation",
        "A table for two tonight",
        "Can I book for dinner?",
        "I want to book for lunch tomorrow",
      ],
      record: "Table request",
    },
    orderExamples: ["I want a takeaway", "I want to order food to go"],
    allergy: {
      name: "Allergies",
      when: "They are allergic",
      says: "I am allergic to nuts",
      message: "Allergies are best checked with the kitchen, so I am passing you to the team.",
    },
    intolerance: { name: "Gluten or lactose", when: "They are coeliac or intolerant", says: "I am coeliac" },
    event: {
      name: "Events and large groups",
      when: "They want to organise an event, a party or a celebration",
      says: "I want to organise an event",
    },
    rule: {
      name: "Allergens",
      rule: "Never say that a dish is safe for an allergy or an intolerance.",
    },
  },
  estate: {
    name: "Estate agency",
    description: "Takes viewing requests and the details of buyers and owners, and passes offers to your team.",
    agentName: "Estate agency assistant",
    role: "You are the assistant of an estate agency.",
    booking: {
      name: "Request a viewing",
      trigger: "I want to view a property",
      examples: [
        "I want to arrange a viewing",
        "Can I see the flat?",
        "I would like to visit the house",
        "I want to see the apartment",
      ],
      record: "Viewing request",
    },
    leadExamples: ["I want to sell my house", "I need a valuation", "I am looking to rent", "Can someone contact me?"],
    offer: {
      name: "Offer or negotiation",
      when: "They want to make an offer or negotiate the price",
      says: "I want to make an offer",
    },
    repair: {
      name: "Repairs",
      when: "A tenant reports a leak, a breakdown or something broken",
      says: "I am a tenant and there is a leak",
    },
    rule: {
      name: "Fair treatment",
      rule: "Never favour or discourage anyone for their origin, religion, sex, age, family or disability.",
    },
  },
} as const;
