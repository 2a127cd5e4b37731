/** On every response. */
export const securityHeaders = {
  "x-content-type-options": "nosniff",
  // Links for invitations and password resets carry their tokens in the address.
  "referrer-policy": "same-origin",
  // Browsers heed it only over HTTPS.
  "strict-transport-security": "max-age=15552000",
};
