import type { Locked } from "@/db/schema/conversations";
import { waitingCard } from "@/lib/conversations/store/cards";
import { readState } from "@/lib/engine/state";
import { reasonIn } from "@/lib/model/basic/requests";
import type { Channel, Chat, Kind } from "./kind";
import type { Host } from "./reach-team";

/** A channel, with all that must be loaded before a conversation is locked. */
export type Line = { kind: Kind; channel: Channel; host: Host };

export const customerLanguage = ({ row }: Locked, host: Pick<Host, "language">) =>
  readState(row.state).language ?? host.language;

/** Shows a kind the conversation, and keeps the state that it leaves. */
export async function withChat<Result>(locked: Locked, { kind, channel, host }: Line, use: (chat: Chat) => Result) {
  const { row } = locked;
  const agent = host.agent?.definition;
  const chat: Chat = {
    channel,
    conversationId: row.id,
    language: customerLanguage(locked, host),
    region: agent && { language: agent.language, country: agent.country, timeZone: agent.timeZone },
    givesReason: agent && ((text) => reasonIn(agent, text) !== undefined),
    phone: typeof row.user?.phone === "string" ? row.user.phone : undefined,
    wroteAt: row.channel?.wroteAt ? new Date(row.channel.wroteAt) : undefined,
    card: await waitingCard(locked),
    state: kind.state?.safeParse(row.channelState).data,
  };
  const result = use(chat);
  row.channelState = chat.state ?? null;
  return result;
}
