import type { Labels } from "@/lib/protocol/labels";
import { asChatError } from "../client/http";

/** The server words its own refusals; only those that never reach it need ours. */
export function explain(thrown: unknown, t: Labels, unreached = t.offline): string {
  const { status, message, issues } = asChatError(thrown);
  // The server's 401 message is meant for the site's developer, who gets it in the `error` event.
  if (status === 401) return t.signedOut;
  if (status === 413) return t.tooLarge;
  return status ? (issues[0]?.message ?? message) : unreached;
}
