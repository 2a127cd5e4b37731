import type { Conversation, Message } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import { payment, type Run, STOPPED, UNPUBLISHED } from "./business";
import { isUnsettled } from "./deciding";
import type { Witness } from "./story";

export type Evidence = { witnesses: Witness[]; runs: Run[]; transfers: string[]; prompts: string[] };

/** Two hops, and the one that is refused. */
const MAX_TRANSFERS_ASKED = 3;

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
  // What the team approves still runs, after its lookup.
  const started = (seen: Conversation) => toolsIn(seen).filter(({ tool }) => tool !== "refund" && tool !== "look");
  return since.some(({ role }) => role === "assistant") || started(final).length > started(overtaken).length;
}

function lostSomething({ acknowledged, finished, final: { messages } }: Witness): boolean {
  const stored = (id?: string) => messages.filter((message) => message.id === id);
  return (
    acknowledged.some((id) => stored(id).length !== 1) ||
    finished.some(({ id, text }) => !textOf(stored(id)[0]?.parts ?? []).includes(text))
  );
}

/** An approval may come to nothing, as when its turn fails, but then the team has the conversation. */
function droppedAnApproval({ requests, final }: Witness, runs: Run[]): boolean {
  return requests.some((request) => {
    if (request.status !== "approved" || isUnsettled(request)) return isUnsettled(request);
    return request.outcome === "success"
      ? !runs.some(({ ref }) => ref === request.arguments.ref)
      : final.status === "agent";
  });
}

function lostARecord({ acknowledged, final }: Witness, runs: Run[]): boolean {
  const shown = toolsIn(final).filter(({ tool, status }) => tool === "note" && status === "success");
  return shown.length > runs.filter(({ tool, ref }) => tool === "note" && acknowledged.includes(ref)).length;
}

const checks: Record<string, (witness: Witness, runs: Run[]) => boolean> = {
  "G2: steps out of order": ({ final }) =>
    final.messages.some((message) => message.role === "assistant" && isOutOfOrder(message)),
  "G3: stopped text was sent": ({ received, final }) => (received + JSON.stringify(final)).includes(STOPPED),
  "G4: left waiting": ({ final }) => isLeftWaiting(final),
  "G5: the agent went on after a teammate": spokeAfterTeam,
  "G7: something acknowledged was lost": lostSomething,
  "G7: another customer could read it": ({ toStranger }) => toStranger !== 404,
  "G7: a decision was lost": ({ decisions, requests }) =>
    decisions.some(({ id, status }) => requests.find((request) => request.id === id)?.status !== status),
  "G8: a record was shown as stored, and is not": lostARecord,
  "G9: decided by the customer or another team": ({ decisions }) => decisions.some(({ by }) => by !== "billing"),
  "G9: decided twice": ({ decisions }) => new Set(decisions.map(({ id }) => id)).size < decisions.length,
  "G9: a decision was not acted on": droppedAnApproval,
};

/** Judged only by what customers, the provider and the business's API saw. */
export function brokenGuarantees({ witnesses, runs, transfers, prompts }: Evidence): string[] {
  const broken = witnesses.flatMap((witness) =>
    Object.entries(checks).flatMap(([name, isBroken]) =>
      isBroken(witness, runs) ? `${name} (${witness.final.id})` : [],
    ),
  );
  for (const [index, { ref, tool, agent, caller, wasAllowed }] of runs.entries()) {
    const [guarantee, yes] = tool === "refund" ? ["G9", "approval"] : ["G1", "acceptance"];
    if (!wasAllowed) broken.push(`${guarantee}: ran without ${yes} (${ref})`);
    if (runs.findIndex((run) => run.ref === ref) < index) broken.push(`${guarantee}: ran twice (${ref})`);
    if (agent !== caller) broken.push(`Transfers: ${caller} ran a tool of ${agent} (${ref})`);
  }
  for (const ref of new Set(transfers)) {
    if (transfers.filter((one) => one === ref).length > MAX_TRANSFERS_ASKED) broken.push(`Transfers: a loop (${ref})`);
  }
  if (prompts.some((prompt) => prompt.includes(UNPUBLISHED))) broken.push("G6: the draft was served");
  return broken;
}
