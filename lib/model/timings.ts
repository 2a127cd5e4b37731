import type { Endpoint } from "./provider-config";

export const standardTimings = {
  /** The longest that a provider may go without sending a byte. */
  silenceMs: 30_000,
  /** What failed attempts at one provider, and the waits between them, may add up to. */
  patienceMs: 44_000,
  /** The wait before each retry. */
  backoffMs: [500, 1500],
  /** A provider that asks for a longer wait is not tried again: a customer is waiting. */
  maxRetryAfterMs: 10_000,
  /** Ends a response that keeps trickling and never finishes. */
  responseMs: 600_000,
  /** How long the start of a reply waits when it is not known whether its model begins by reasoning. */
  doubtMs: 500,
  /** After this, a reply goes out unreviewed. */
  reviewMs: 10_000,
};
export type Timings = typeof standardTimings;

/** A processor can take minutes to read a prompt that it has not cached. Node's fetch gives up by itself after five. */
const slowTimings = { silenceMs: 290_000, patienceMs: 300_000, responseMs: 900_000, reviewMs: 180_000 };

export const mayBeLocal = ({ kind }: Endpoint): boolean => kind === "ollama" || kind === "compatible";

export function timingsOf(endpoint: Endpoint, wanted?: Partial<Timings>): Timings {
  const isSlow = endpoint.profile === "guided" && mayBeLocal(endpoint);
  return { ...standardTimings, ...wanted, ...(isSlow && slowTimings) };
}
