import { z } from "zod";
import { findMeant } from "@/lib/engine/find-meant";
import { handoff } from "@/lib/engine/handoffs";
import { spokenIn, toTeam } from "@/lib/engine/phrases";
import type { ToolSpec } from "@/lib/engine/ports";
import { type Handoff, newText, type Turn } from "@/lib/engine/turn";
import { languageAfter } from "@/lib/language/detect";
import type { Language } from "@/lib/language/languages";
import { stockReason } from "@/lib/language/stock-wording";
import type { ModelCall } from "@/lib/protocol/history";

/** The reason that the model is told to give when the customer asks for a person. */
export const CUSTOMER_ASKED = "customer_request";

export const handOffSpec: ToolSpec = {
  name: "hand_off",
  description: "Passes the conversation to a person on the team, and tells the customer so.",
  parameters: {
    type: "object",
    properties: {
      reason: { type: "string", description: `"${CUSTOMER_ASKED}", the name of a handoff reason, or a few words.` },
      summary: { type: "string", description: "For the team: what the customer needs and what has been done." },
    },
    required: ["reason", "summary"],
  },
};

const words = (max: number) =>
  z
    .string()
    .catch("")
    .transform((text) => text.trim().slice(0, max));

// Whatever is wrong with its arguments, a request for a person is honoured.
const inputSchema = z.object({ reason: words(200), summary: words(4000) }).catch({ reason: "", summary: "" });

export function handOff(turn: Turn, call: ModelCall): Handoff {
  const { reason, summary } = inputSchema.parse(call.input);
  call.result = { status: "success", body: "Handed off." };
  return handoffFor(turn, reason, summary);
}

/** `reason` is `CUSTOMER_ASKED`, the name of one of the agent's reasons, or the model's own words. */
export function handoffFor(turn: Turn, reason: string, summary: string): Handoff {
  const { handoff: settings } = turn.definition;
  if (reason === CUSTOMER_ASKED)
    return handoff(turn, { cause: "customer", reason: toTeam(turn).customerAsked, summary });

  const listed = findMeant(settings.reasons, "name", reason);
  const named = listed?.name || reason || toTeam(turn).agentDecided;
  return handoff(
    turn,
    { cause: "agent", reason: named, summary, team: listed?.team },
    messageFor(turn, listed?.message),
  );
}

/**
 * A template's message, if it is still as it came, is said in the customer's language. "My chest hurts" is too short
 * to settle which that is, so it gets both.
 */
function messageFor(turn: Turn, message?: string): string | undefined {
  if (!message) return undefined;
  const spoken = spokenIn(turn);
  const wordedIn = (language: Language) =>
    (language !== turn.definition.language && stockReason(language, (one) => one.message === message)?.message) ||
    message;
  return [...new Set([languageAfter(newText(turn), spoken, { lead: 1 }), spoken].map(wordedIn))].join("\n\n");
}
