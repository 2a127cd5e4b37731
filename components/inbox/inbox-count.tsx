import { useMessages } from "@/components/i18n/use-messages";
import { NavCount } from "@/components/shell/nav-count";
import { MAX_COUNT } from "@/lib/inbox/vocabulary";
import { useCounts } from "./queries";

export const shownCount = (count: number) => (count < MAX_COUNT ? String(count) : `${MAX_COUNT - 1}+`);

/** For the sidebar: how many customers are waiting for the team, to talk or for an approval. */
export function InboxCount() {
  const t = useMessages("inbox");
  const count = useCounts().data?.needsTeam.total;
  if (!count) return null;
  return <NavCount count={shownCount(count)} label={t.waiting({ count: shownCount(count) })} />;
}
