import { useMessages } from "@/components/i18n/use-messages";
import { Badge, type Tone } from "@/components/ui/badge";
import type { ResultStatus } from "@/lib/engine/report";
import type { CaseStanding } from "@/lib/test-cases/views";

type Status = ResultStatus | CaseStanding["status"];

const tones: Record<Status, Tone> = {
  passed: "success",
  same: "success",
  failed: "danger",
  changed: "warning",
  skipped: "warning",
  running: "accent",
  pending: "accent",
  wording: "neutral",
  cancelled: "neutral",
  not_run: "neutral",
};

/** `detail` follows the word: a count, or a pass rate. */
export function StatusBadge({ status, detail }: { status: Status; detail?: string | false }) {
  const word = useMessages("testing").statuses[status];
  return <Badge tone={tones[status]}>{detail ? `${word} · ${detail}` : word}</Badge>;
}
