export const demo = {
  theDemo: "The demo",
  theBooking: "A booking with that code and email",
  notFree: "Choose one of the free slots.",
  taken: "That slot is already taken.",
  keyReused: "This Idempotency-Key was used for another booking.",
} as const;
