/** What simple mode writes into an agent. A field has a label for a form, and a question for plans without forms. */
export const abilities = {
  prompt:
    "Be warm and brief with our customers, and answer only from what you know about the business. You cannot confirm a booking or an order: you pass requests on to the team.",
  fields: {
    name: {
      label: "Name",
      question: "What is your name?",
    },
    contact: {
      label: "Phone or email",
      question: "What is your phone or email?",
    },
    need: {
      label: "What you need",
      question: "What do you need?",
    },
    day: {
      label: "Day",
      question: "Which day would you like?",
    },
    time: {
      label: "Preferred time",
      question: "At what time?",
    },
    people: {
      label: "Number of people",
      question: "For how many people?",
    },
    items: {
      label: "What you want, and how many",
      question: "What would you like, and how many?",
    },
    service: {
      label: "Service or specialty",
      question: "For which service or specialty?",
    },
    property: {
      label: "Property",
      question: "Which property would you like to see?",
    },
    notes: {
      label: "Comments",
      question: "Any comments?",
    },
  },
  leads: {
    name: "Leave my details",
    trigger: "I want to be contacted, or to get a quote",
    examples: [
      "I would like a quote",
      "Can someone contact me?",
      "Please call me back",
      "I am interested, here are my details",
    ],
    record: "Contact request",
    message: "Leave your details and the team will get in touch.",
    done: "Thank you. The team has your details and will get in touch.",
  },
  bookings: {
    name: "Request a booking",
    trigger: "I want to book, or to get an appointment",
    examples: [
      "I want to make a booking",
      "I need an appointment",
      "Can I book for tomorrow?",
      "I would like to make a reservation",
    ],
    record: "Booking request",
    message: "Tell us when suits you, and the team will confirm.",
    done: "Thank you. The team has your request. It is not confirmed yet: they will contact you to confirm the day and time.",
  },
  orders: {
    name: "Place an order",
    trigger: "I want to place an order or buy something",
    examples: [
      "I want to place an order",
      "I would like to buy",
      "I want to order something",
      "Can I order for delivery?",
    ],
    record: "Order request",
    message: "Tell us what you want, and the team will confirm. You pay nothing here.",
    done: "Thank you. The team has your request. It is not confirmed yet: they will contact you about availability, the total and payment.",
  },
  changeReason: { name: "Change or cancel", when: "They want to cancel or change their appointment, booking or order" },
  recordDescription:
    "Passes the request on to the team, who will contact the customer. It confirms, books and charges nothing.",
  cases: {
    stores: "{name}: reaches the team",
    cancelled: "{name}: nothing is kept if cancelled",
    asks: "{name}: asks before keeping anything",
    handsOff: "{name}: goes to a person",
  },
} as const;
