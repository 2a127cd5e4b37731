export type Secret = {
  name: string;
  value: string;
  /** The only origins that the value may be sent to, such as `https://api.example.com`. */
  origins: string[];
};
