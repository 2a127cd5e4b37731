import type { Definition } from "@/lib/definition/schema/definition";
import {
  type CaseContent,
  type CustomerTurn,
  type Expectation,
  MAX_EXPECTATIONS,
  MAX_TURNS,
} from "@/lib/definition/test-case";
import { MASK, masked } from "@/lib/engine/mask";
import type { Reply } from "@/lib/engine/report";
import { byAgent } from "@/lib/engine/trace";
import { newStart } from "@/lib/engine/turn";
import type { Language } from "@/lib/language/languages";
import { oneLine } from "@/lib/language/text";
import { texts, textsIn } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { MAX_MESSAGE_LENGTH } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import { maskReply } from "@/lib/test-cases/mask-reply";
import { byLabels } from "@/lib/test-cases/play/answer-card";
import type { Recording } from "@/lib/test-cases/recording/load-recording";
import type { RecordedReply } from "@/lib/test-cases/recording/to-replies";
import { cardsIn } from "@/lib/test-cases/replay/compare-replies";
import { keepsRule } from "./from-rule";

/** The team's or the customer's word that a reply was bad. */
export type Complaint = { messageId: string; comment?: string };

function turnsOf(reply: RecordedReply, sensitive: string[]): CustomerTurn[] {
  const answers = cardsIn(maskReply(reply, sensitive)).flatMap((card): CustomerTurn[] => {
    const { status } = card;
    if (status === "accepted") return [{ type: "answer", status, value: byLabels(card) }];
    return status === "rejected" ? [{ type: "answer", status }] : [];
  });
  const procedure = newStart(reply);
  if (procedure) return [{ type: "start", procedure }, ...answers];
  if (reply.decision) return [{ type: "decision", status: reply.decision.status }, ...answers];
  // A message that held only a file has no words.
  return [{ type: "message", text: reply.customerMessage.trim().slice(0, MAX_MESSAGE_LENGTH) || "…" }, ...answers];
}

/** The replies up to the chosen one, from when the agent last got the conversation, as many as a case holds. */
function chooseReplies({ replies }: Recording, messageId?: string): RecordedReply[] {
  const end =
    messageId === undefined ? replies.length : replies.findIndex(({ message }) => message.id === messageId) + 1;
  const chosen: RecordedReply[] = [];
  let turns = 0;
  for (const reply of replies.slice(0, end).reverse()) {
    turns += turnsOf(reply, []).length;
    if (turns > MAX_TURNS) break;
    chosen.unshift(reply);
    if (reply.followsTeam) break;
  }
  // A decision is of no use without its request.
  const asked = chosen.flatMap(({ parts }) => parts.flatMap((part) => (part.type === "approval" ? part.id : [])));
  return chosen.filter(
    ({ decision, events: [first] }) => !decision || (first?.type === "approval" && asked.includes(first.id)),
  );
}

/**
 * Expectations that the agent does the same again. A broken rule becomes "the rule is kept", since a model that behaves
 * sets off no limit.
 */
function asItHappened(replies: Reply[], entryId: string, { draft, language }: Options): Expectation[] {
  const events = replies.flatMap((reply) => reply.events);
  const named = ({ id }: { id: string }) => (id === entryId ? {} : { agent: id });
  const answerers = replies.flatMap(({ speakers }) => speakers?.slice(-1) ?? []);
  const owned = replies
    .flatMap(({ events, speakers }) => byAgent(events, speakers?.at(-1) ?? { id: entryId }))
    .flatMap(({ agent, events }) => events.map((event) => ({ event, whose: named(agent) })));
  const done = owned.flatMap(({ event, whose }): Expectation[] => {
    if (event.type === "tool") return [{ type: "tool", ...whose, tool: event.tool }];
    if (event.type === "approval" && event.status === "pending")
      return [{ type: "approval", ...whose, tool: event.tool }];
    if (event.type === "card") return [{ type: "card", kind: event.kind }];
    if (event.type === "procedure" && event.change === "entered")
      return [{ type: "procedure", ...whose, procedure: event.id }];
    if (event.type !== "limit") return [];
    const rule = draft.limits.rules?.find(({ name }) => name === event.limit);
    return [rule ? keepsRule(rule.rule, language) : { type: "limit", limit: event.limit }];
  });
  const seen = [...answerers.map((agent): Expectation => ({ type: "agent", ...named(agent) })), ...done];
  const handoff = events.find((event) => event.type === "handoff");
  const distinct = [...new Map(seen.map((one) => [JSON.stringify(one), one])).values()].slice(0, MAX_EXPECTATIONS - 1);
  if (handoff?.cause === "limit") return distinct;
  // A handoff caused by a failure or the budget was an accident, so the case expects no handoff.
  return [
    ...distinct,
    { type: "handoff", not: !handoff || ["failure", "budget"].includes(handoff.cause) || undefined },
  ];
}

type Options = {
  messageId?: string;
  complaints: Complaint[];
  draft: Definition;
  language: Language;
  hasModel: boolean;
};

/**
 * Expectations that a bad reply does not come back: a text check for the same words, and a criterion for a rewording.
 */
function notAgain(reply: Reply, comment: string | undefined, { language, hasModel }: Options): Expectation[] {
  const said = textOf(reply.parts).trim() || (cardsIn(reply)[0]?.message ?? "");
  const sentences = said.split(MASK).flatMap((text) => text.split(/(?<=[.!?])\s+|\n/));
  const text = sentences
    .sort((a, b) => b.length - a.length)[0]
    ?.trim()
    .slice(0, 200);
  const { lacksFault, isNotRepeated } = textsIn(language).testCases.fromReply;
  const criterion = comment ? lacksFault({ comment }) : isNotRepeated({ text: said.slice(0, 1800) });
  return [
    ...(text ? [{ type: "text", not: true, text } as const] : []),
    // Basic mode repeats itself word for word, and has no judge.
    ...(comment || hasModel || !text ? [{ type: "criterion", criterion: criterion.slice(0, 2000) } as const] : []),
  ];
}

/** A case that says what the customer said and gives the tools' results as they were, without sensitive answers. */
export function caseFromRecording(recording: Recording, options: Options): CaseContent {
  const { messageId, complaints } = options;
  const { conversation, sensitive } = recording;
  const replies = chooseReplies(recording, messageId);
  const [first] = replies;
  if (!first) {
    throw new AppError("conflict", texts.testCases.noReply);
  }
  const hide = <Value>(value: Value) => masked(value, sensitive) as Value;
  const shown = replies.map((reply) => ({ id: reply.message.id, ...maskReply(reply, sensitive) }));
  const mends = complaints.flatMap(({ messageId, comment }) => {
    const reply = shown.find(({ id }) => id === messageId);
    return reply ? notAgain(reply, hide(comment), options) : [];
  });
  const { customerMessage } = (messageId && replies.findLast(({ decision }) => !decision)) || first;

  return {
    name: oneLine(customerMessage).slice(0, 80).toWellFormed() || "…",
    critical: false,
    customer: { type: "scripted", turns: replies.flatMap((reply) => turnsOf(reply, sensitive)) },
    user: hide(conversation.user ?? undefined),
    variables: Object.keys(conversation.pageVariables).length > 0 ? hide(conversation.pageVariables) : undefined,
    now: first.message.createdAt.toISOString(),
    // Without their arguments, which a model need not word the same way twice.
    mocks: replies.flatMap(({ calls }) => calls).map(({ args, body, ...call }) => ({ ...call, body: hide(body) })),
    expectations:
      mends.length > 0 ? mends.slice(0, MAX_EXPECTATIONS) : asItHappened(shown, conversation.agentId, options),
  };
}
