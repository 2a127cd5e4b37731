export const chatLink = {
  gone: "This link no longer works",
  goneHint:
    "It has expired, or part of it is missing. Use the link in the newest email, or open the chat on the site where you wrote.",
  unreachable: "The chat could not be reached. Check your connection.",
} as const;
