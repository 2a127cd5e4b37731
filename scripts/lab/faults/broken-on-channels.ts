import { type MessagePart, textOf } from "@/lib/protocol/parts";
import { type Run, STOPPED } from "./business";
import type { ChannelWitness } from "./channel-story";

const messagesOf = ({ final }: ChannelWitness) => final.flatMap(({ messages }) => messages);
const isWithAgent = ({ final }: ChannelWitness) => final.some(({ status }) => status === "agent");
const squeezed = (text: string) => text.replace(/\s+/g, "");

function timesStored(witness: ChannelWitness): number[] {
  const stored = messagesOf(witness).flatMap(({ role, parts }) => (role === "user" ? textOf(parts) : []));
  return witness.written.map((text) => stored.filter((one) => one === text).length);
}

/** A send that a crash cut may come twice, so others may stand between the replies. */
function missesOne(parts: MessagePart[], got: string[]): boolean {
  let rest = squeezed(got.join(""));
  return parts.some((part) => {
    const text = squeezed(textOf([part]));
    const at = rest.indexOf(text);
    rest = rest.slice(at + text.length);
    return at === -1;
  });
}

/** What follows a card is written when it is answered, which may be after later replies. */
function missedAReply(witness: ChannelWitness): boolean {
  const replies = messagesOf(witness).flatMap(({ role, parts }) => (role === "assistant" ? [parts] : []));
  const beginnings = replies.flatMap((parts) => {
    const card = parts.findIndex(({ type }) => type === "action");
    return card === -1 ? parts : parts.slice(0, card);
  });
  return [beginnings, ...replies].some((parts) => missesOne(parts, witness.got));
}

/** A database that crashes as a tool's secrets are read fails the call before it is sent. */
function wasShownToFail(witness: ChannelWitness, ref: string): boolean {
  return messagesOf(witness).some(({ parts }) =>
    parts.some((card, at) => {
      const call = parts[at + 1];
      return (
        card.type === "action" && card.message.includes(ref) && call?.type === "tool_call" && call.status === "error"
      );
    }),
  );
}

const checks: Record<string, (witness: ChannelWitness, runs: Run[]) => boolean> = {
  "G3: stopped text reached a channel": ({ got }) => got.some((text) => text.includes(STOPPED)),
  "G4: left waiting on a channel": (witness) =>
    witness.final.some(({ replying }) => replying) ||
    (isWithAgent(witness) && messagesOf(witness).at(-1)?.role !== "assistant"),
  "G7: a channel's message was lost": (witness) => timesStored(witness).includes(0),
  "G7: a channel's message was taken twice": (witness) => timesStored(witness).some((times) => times > 1),
  "G7: a reply was lost or came out of order": missedAReply,
  "G7: an acceptance was lost": (witness, runs) =>
    isWithAgent(witness) &&
    witness.accepted.some((ref) => !runs.some((run) => run.ref === ref) && !wasShownToFail(witness, ref)),
};

/** Whether a tool ran twice or unasked is judged with the widget's runs, in `brokenGuarantees`. */
export const brokenOnChannel = (witness: ChannelWitness, runs: Run[]): string[] =>
  Object.entries(checks).flatMap(([name, isBroken]) => (isBroken(witness, runs) ? `${name} (${witness.address})` : []));
