import { useRouter } from "next/navigation";
import { useDraft } from "@/components/editor/use-draft";
import type { RunView } from "@/lib/test-cases/views";

/** What the Tests tab shows. It lives in the address, so a case or a result can be linked to. */
export type Place = { case?: string; run?: string; result?: string };

export const NEW_CASE = "new";

export function testsPath(agentId: string, place: Place = {}): string {
  const query = new URLSearchParams(Object.entries(place).filter(([, id]) => id)).toString();
  return `/agents/${agentId}/tests${query && `?${query}`}`;
}

export function useOpen() {
  const router = useRouter();
  const { agentId } = useDraft();
  const pathTo = (place?: Place) => testsPath(agentId, place);
  const open = (place?: Place) => router.push(pathTo(place));
  /** A run of one play has nothing to show but that play. */
  const openRun = ({ id, results }: RunView) => open({ run: id, result: results.length === 1 ? results[0]?.id : "" });
  return { pathTo, open, openRun };
}
