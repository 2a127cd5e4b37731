export const providers = {
  addressChanged: "The address changed, so enter the key again.",
  keyRequired: "Enter your OpenAI API key.",
  nothingToTest: "There is no provider to test. Enter its settings first.",
} as const;
