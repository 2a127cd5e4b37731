/** What the Tests tab shows. It lives in the address, so a case or a result can be linked to. */
export type Place = { case?: string; run?: string; result?: string };

export const NEW_CASE = "new";

export function testsPath(agentId: string, place: Place = {}): string {
  const query = new URLSearchParams(Object.entries(place).filter(([, id]) => id)).toString();
  return `/agents/${agentId}/tests${query && `?${query}`}`;
}
