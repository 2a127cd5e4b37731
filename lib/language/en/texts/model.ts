export const model = {
  unreadable:
    "The model provider's answer is not in the expected format. Check the base URL, which usually ends in /v1.",
  filtered: "The model provider's content filter stopped the reply.",
  outOfRoom: "The reply was cut off by the model's limit of output or of context. Raise it on the provider's side.",
  keyRefused: "The model provider refused the API key",
  unknownModel: "The model provider does not know that model or address",
  quotaReached: "The model provider's rate limit or quota was reached",
  failed: "The model provider failed",
  refused: "The model provider refused the request",
  connectionFailed: "The connection to the model provider failed or was cut short",
  unreachable: "Nothing answers at the model provider's address. Check the base URL, and that the service is running",
  insecure:
    "No secure connection to the model provider could be made. Check its certificate, and whether its address begins with http or https",
  cutShort: "The model provider's reply was cut short.",
  emptyAnswer: "The model provider answered, but with no text. Check the model's name and the base URL.",
  timedOut: "The model provider stopped responding and the request timed out.",
  tooLong: "The model provider's response went on for too long.",
  fellBack: "A model failed, so the fallback model was asked. {error}",
} as const;
