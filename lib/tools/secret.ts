export type Secret = {
  name: string;
  value: string;
  /** The only origins that the value may be sent to, such as `https://api.example.com`. */
  origins: string[];
  /** For an OAuth connection, whose value is a token: the secret with one that has not expired, nor been rejected. */
  freshen?: (wasRejected: boolean) => Promise<Secret>;
};
