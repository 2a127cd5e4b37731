/**
 * What a browser keeps about one customer. `read` counts the replies they have seen in that conversation, and `more`
 * is set once they have had another, in which the team may yet write.
 */
export type Memory = { token?: string; conversationId?: string; read?: number; more?: boolean };

/** Storage can be blocked or full and an identity can be malformed; the chat goes on without either. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const prefixOf = (agentId: string) => `cauce:${agentId}:`;

/** Tells signed-in customers apart by a short digest of their `sub`, which may be an email address. */
export function memoryKey(agentId: string, identity?: string): string {
  if (!identity) return prefixOf(agentId);
  const payload = identity.split(".")[1]?.replace(/-/g, "+").replace(/_/g, "/") ?? "";
  const subject = String(attempt(() => JSON.parse(atob(payload)).sub));
  return prefixOf(agentId) + [...subject].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 1e13, 7);
}

export const recall = (key: string): Memory | undefined => attempt(() => JSON.parse(localStorage[key]));

export const remember = (key: string, memory: Memory) =>
  attempt(() => localStorage.setItem(key, JSON.stringify(memory)));

/** In `sessionStorage`: the form that is being filled in. */
export const DRAFT_KEY = "cauce:draft";

export function forgetEveryone(agentId: string): void {
  attempt(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefixOf(agentId))) localStorage.removeItem(key);
    sessionStorage.removeItem(DRAFT_KEY);
  });
}
