import { setTimeout as sleep } from "node:timers/promises";
import { ok } from "@/e2e/support/api";
import { customerWith, newCustomer, type TurnResult } from "@/e2e/support/customer";
import type { ApprovalView } from "@/lib/inbox/approvals/views";
import type { Conversation, Page } from "@/lib/protocol/conversation";
import type { Business } from "./business";
import type { Cluster } from "./cluster";
import { decide, isUnsettled, type Taken } from "./deciding";

/** `refund` and `deny` ask the team. `route` has the specialist ask, and the shop has the customer back by their answer. */
export const usualMoves = ["chat", "book", "decline", "pay", "note", "provoke", "refund", "deny", "route"] as const;
/** These leave the conversation with the team. In `loop`, each agent passes it to the other. */
export const lastMoves = ["overtake", "refuse", "cut", "stall", "loop"] as const;
export type Move = (typeof usualMoves | typeof lastMoves)[number];

/** All that one customer was told, and what their conversation held in the end. */
export type Witness = {
  acknowledged: string[];
  finished: { id?: string; text: string }[];
  received: string;
  /** The conversation just after a teammate replied. */
  overtaken?: Conversation;
  decisions: Taken[];
  final: Conversation;
  requests: ApprovalView[];
  /** The status that another customer got when asking for it. */
  toStranger: number;
};

/** Twice the longest that a stalled provider or an expired lease may keep anyone. */
export const PATIENCE_MS = 90_000;

export async function persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** A customer who uses the instances in turn and, like the widget, sends again what was not acknowledged. */
export function beginStory(cluster: Cluster, business: Business, number: number, agentId: string) {
  const seen = { acknowledged: [], finished: [], received: "", decisions: [] } as Omit<
    Witness,
    "final" | "requests" | "toStranger"
  >;
  let at = number;
  let token = "";
  let conversationId: string | undefined;
  const customer = (as = token) => customerWith(cluster.instance(at).url, as, conversationId);

  const persistInTurn = <Result>(attempt: () => Promise<Result>) =>
    persist(() => {
      at++;
      return attempt();
    });

  const signUp = async () => (await persistInTurn(() => newCustomer(cluster.instance(at).url, agentId))).token;

  /** Resolves once the input is acknowledged. `turn` is undefined if the connection broke after that. */
  const send = (body: object) =>
    persistInTurn(async (): Promise<{ turn: Promise<TurnResult | undefined> }> => {
      const sender = customer();
      const stream = await sender.open(body);
      if (stream.seen.length === 0) {
        const { status } = await stream.done();
        // The card was answered by an attempt whose acknowledgement was lost, or closed by a handoff.
        if (status === 409) return { turn: Promise.resolve(undefined) };
        throw new Error(`Not acknowledged: ${status}`);
      }
      conversationId = sender.conversationId;
      const read = async () => {
        const turn = await stream.done().catch(() => undefined);
        seen.received += stream.seen.map(({ data }) => data).join("\n");
        if (turn?.text && turn.chunks.at(-1)?.type === "finish")
          seen.finished.push({ id: turn.messageId, text: turn.text });
        return turn;
      };
      return { turn: read() };
    });

  const listRequests = async () =>
    (
      await persistInTurn(() =>
        ok(cluster.api(at).get<Page<ApprovalView>>(`/approvals?conversationId=${conversationId}`)),
      )
    ).data;

  /** The customer chats on before the team answers. */
  async function awaitTeam(ref: string, status: string) {
    await play("chat", `${ref}b`);
    const request = (await listRequests()).find((one) => one.arguments.ref === ref);
    if (!request) return;
    seen.decisions.push(
      ...(await decide(request, status, { cluster, business, customerToken: token, persist: persistInTurn })),
    );
  }

  async function play(move: Move, ref: string): Promise<void> {
    token ||= await signUp();
    const { turn } = await send({ message: { id: ref, text: `${move} ${ref}` } });
    seen.acknowledged.push(ref);
    if (move === "overtake" && !seen.overtaken) {
      await persistInTurn(() =>
        ok(cluster.api(at).post(`/conversations/${conversationId}/replies`, { text: "Hello." })),
      );
      seen.overtaken = await persistInTurn(() => customer().read());
    }
    const card = (await turn)?.card;
    if (move === "refund" || move === "route" || move === "deny")
      return awaitTeam(ref, move === "deny" ? "declined" : "approved");
    if (!card) return;
    const status = move === "decline" ? "rejected" : "accepted";
    if (status === "accepted") business.allowed.add(/c\d+m\d+/.exec(card.message)?.[0] ?? "");
    await (await send({ actionResponse: { actionId: card.id, status } })).turn;
  }

  return {
    ref: (index: number) => `c${number}m${index}`,
    play,
    /** The instance that took the last input. */
    instance: () => cluster.instance(at),
    async witness(): Promise<Witness> {
      const read = async () => ({
        requests: await listRequests(),
        final: await persistInTurn(() => customer().read()),
      });
      let last = await read();
      const isBusy = () => last.final.replying || last.requests.some(isUnsettled);
      for (const deadline = Date.now() + PATIENCE_MS; isBusy() && Date.now() < deadline; await sleep(500))
        last = await read();
      const { status } = await customer(await signUp()).api.get(`/chat/conversations/${conversationId}`);
      return { ...seen, ...last, toStranger: status };
    },
  };
}

export type Story = ReturnType<typeof beginStory>;
