const underWay = new Map<string, Promise<unknown>>();

export function trackSending(conversationId: string, request: Promise<unknown>): void {
  underWay.set(conversationId, request);
  const forget = () => underWay.delete(conversationId);
  request.then(forget, forget);
}

/** A reply takes the conversation over, so a resolve that overtook it would be undone. Rejects if it was not sent. */
export const whenSent = (conversationId: string) => underWay.get(conversationId);
