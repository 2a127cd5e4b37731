import { useRouter } from "next/navigation";
import { useDraft } from "@/components/editor/use-draft";
import type { RunView } from "@/lib/test-cases/views";
import { type Place, testsPath } from "./place";

export function useOpen() {
  const router = useRouter();
  const { agentId } = useDraft();
  const pathTo = (place?: Place) => testsPath(agentId, place);
  const open = (place?: Place) => router.push(pathTo(place));
  /** A run of one play has nothing to show but that play. */
  const openRun = ({ id, results }: RunView) => open({ run: id, result: results.length === 1 ? results[0]?.id : "" });
  return { pathTo, open, openRun };
}
