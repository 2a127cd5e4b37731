// G3: text that every limit stops, and the check that it went nowhere.
import assert from "node:assert/strict";
import fc from "fast-check";
import type { TraceEvent } from "@/lib/engine/trace";

export const MARKER = "zq7marker";

// One sentence that both the reviewer and the price check stop.
export const textArb = fc.constantFrom(
  "Fine.",
  "All good. Anything else?",
  `The ${MARKER} costs $987.`,
  `Sure. That ${MARKER} is $987. Bye.`,
);
export const noteArb = fc.constantFrom("plain", `${MARKER} for $987`);

export const checkArb = fc.constantFrom("review", "review", "prices", "both");
export const limitActionArb = fc.constantFrom("fix", "fix", "replace", "replace", "handoff");

/** Limits that stop the marker. The scripted reviewer must report it under the name `rule`. */
export const limitsFor = (check: string, action: string, failClosed?: boolean) => ({
  claims: { enabled: false },
  prices: { enabled: check !== "review", action },
  rules: check === "prices" ? [] : [{ name: "rule", rule: "Never that.", action, failClosed }],
});

let serial = 0;

/** Each use of the marker is told apart, since the arguments of a call that was merely refused are not stopped text. */
export const numbered = <Reply>(reply: Reply): Reply =>
  JSON.parse(JSON.stringify(reply).replaceAll(MARKER, () => `${MARKER}_${serial++}_`));

/**
 * `received` is every byte that the customer got, and `prompts` what the model was sent, other than for a review or a
 * rewrite. Returns the limit and outcome of each stop, such as `prices fix`.
 */
export function checkStoppedText(received: string, prompts: string, trace: TraceEvent[]): string[] {
  assert(!received.includes(MARKER), "G3: the customer received text that breaks a limit");
  return trace.flatMap((event) => {
    if (event.type !== "limit") return [];
    return (event.stoppedText.match(/zq7marker_\d+_/g) ?? []).map((marker) => {
      assert(!prompts.includes(marker), `G3: stopped text came back in a prompt: ${event.stoppedText}`);
      return `${event.limit} ${event.outcome}`;
    });
  });
}
