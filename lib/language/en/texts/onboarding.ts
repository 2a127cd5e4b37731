export const onboarding = {
  notAPath: "Expected a path under the server, as offered.",
  cardQuestion: "Write the card's question.",
} as const;
