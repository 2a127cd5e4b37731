export const gaps = {
  theGap: "The unanswered question",
  empty: "Write some words here.",
  stillRemoved: "A personal detail was taken out where it says {mark}. Rewrite that part, or delete it.",
  versionNote: "Answers “{question}”",
} as const;
