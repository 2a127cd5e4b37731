import type { Conversation, Message } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import { payment, STOPPED, UNPUBLISHED } from "./business";
import type { Witness } from "./story";

export type Evidence = { witnesses: Witness[]; runs: { ref: string; wasAccepted: boolean }[]; prompts: string[] };

const toolsIn = ({ messages }: Conversation) =>
  messages.flatMap(({ parts }) => parts).filter((part) => part.type === "tool_call");

/** A procedure may be cut short at any step, but never skip, repeat or reword one. */
function isOutOfOrder({ parts }: Message): boolean {
  const shown = parts
    .map((part) => (part.type === "action" ? part.message : part.type === "tool_call" ? part.tool : textOf([part])))
    .filter((text) => /^(First|Pay|pay$|Last)/.test(text));
  const expected = payment(/c\d+m\d+/.exec(shown.join())?.[0] ?? "");
  return shown.some((text, index) => text !== expected[index]);
}

function isLeftWaiting(conversation: Conversation): boolean {
  const { status, replying, messages } = conversation;
  if (replying || toolsIn(conversation).some((tool) => tool.status === "running")) return true;
  const last = messages.at(-1);
  const end = last?.role === "assistant" ? last.parts.at(-1) : undefined;
  return status === "agent" && end?.type !== "text" && !(end?.type === "action" && end.status === "pending");
}

function spokeAfterTeam({ overtaken, final }: Witness): boolean {
  if (!overtaken) return false;
  const since = final.messages.slice(final.messages.findIndex(({ role }) => role === "team"));
  return since.some(({ role }) => role === "assistant") || toolsIn(final).length > toolsIn(overtaken).length;
}

function lostSomething({ acknowledged, finished, final: { messages } }: Witness): boolean {
  const stored = (id?: string) => messages.filter((message) => message.id === id);
  return (
    acknowledged.some((id) => stored(id).length !== 1) ||
    finished.some(({ id, text }) => !textOf(stored(id)[0]?.parts ?? []).includes(text))
  );
}

const checks: Record<string, (witness: Witness) => boolean> = {
  "G2: steps out of order": ({ final }) =>
    final.messages.some((message) => message.role === "assistant" && isOutOfOrder(message)),
  "G3: stopped text was sent": ({ received, final }) => (received + JSON.stringify(final)).includes(STOPPED),
  "G4: left waiting": ({ final }) => isLeftWaiting(final),
  "G5: the agent went on after a teammate": spokeAfterTeam,
  "G7: something acknowledged was lost": lostSomething,
  "G7: another customer could read it": ({ toStranger }) => toStranger !== 404,
};

/** Judged only by what customers, the provider and the business's API saw. */
export function brokenGuarantees({ witnesses, runs, prompts }: Evidence): string[] {
  const broken = witnesses.flatMap((witness) =>
    Object.entries(checks).flatMap(([name, isBroken]) => (isBroken(witness) ? `${name} (${witness.final.id})` : [])),
  );
  for (const [index, { ref, wasAccepted }] of runs.entries()) {
    if (!wasAccepted) broken.push(`G1: ran without acceptance (${ref})`);
    if (runs.findIndex((run) => run.ref === ref) < index) broken.push(`G1: ran twice (${ref})`);
  }
  if (prompts.some((prompt) => prompt.includes(UNPUBLISHED))) broken.push("G6: the draft was served");
  return broken;
}
