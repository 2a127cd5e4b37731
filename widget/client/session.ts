import { type Memory, memoryKey, recall, remember } from "../shared/memory";
import { asChatError, type Call, request } from "./http";
import type { ClientOptions } from "./types";

export type Session = ReturnType<typeof createSession>;

/** One customer: their token, fetched when first needed, and what this browser remembers of them. */
export function createSession(options: ClientOptions) {
  const { server, agentId, identity } = options;
  const key = agentId && memoryKey(agentId, identity);
  let memory: Memory = {};
  let token = options.token;
  let minting: Promise<void> | undefined;
  let ended = false;

  /** Reads what another tab has saved. At other times the copy in memory is used, since storage may refuse writes. */
  function refresh(): Memory {
    memory = (key && recall(key)) || memory;
    return memory;
  }

  function save(changes: Memory) {
    memory = { ...memory, ...changes };
    if (key && !ended) remember(key, memory);
  }

  const call = (path: string, init: Call) =>
    request(`${server}/api/v1/chat${path}`, {
      ...init,
      headers: { ...init.headers, ...(options.language && { "accept-language": options.language }) },
    });

  async function mint(): Promise<void> {
    const sent = options.identity;
    try {
      ({ token } = await (await call("/visitors", { body: { agentId, identity: sent } })).json());
    } catch (error) {
      // The page renewed the identity while the old one was being refused. Nothing else would try the new one.
      if (options.identity !== sent) return mint();
      throw error;
    }
    // A signed-in customer's token stays in this page, where the next person on this browser cannot find it.
    if (!identity) save({ token });
  }

  /** `refused` is a token that the server has just turned down. */
  async function authorized(path: string, init: Call = {}, refused?: string): Promise<Response> {
    token = memory.token ?? token;
    if (!token || token === refused) {
      minting ??= mint().finally(() => {
        minting = undefined;
      });
      await minting;
    }
    const used = token;
    try {
      return await call(path, { ...init, headers: { ...init.headers, authorization: `Bearer ${used}` } });
    } catch (error) {
      if (asChatError(error).status === 401 && agentId && !refused) return authorized(path, init, used);
      throw error;
    }
  }

  return {
    key,
    /** Read on every call, so a renewed identity or new variables apply at once. */
    options,
    read: () => memory,
    refresh,
    save,
    fetch: authorized,
    json: async <Body>(path: string, init?: Call): Promise<Body> => (await authorized(path, init)).json(),
    /** A request still in flight must not write this customer back into storage. */
    end() {
      ended = true;
    },
  };
}
