import { useMessages } from "@/components/i18n/use-messages";
import { shownCount } from "@/components/inbox/inbox-count";
import { NavCount } from "@/components/shell/nav-count";
import { useNewRecords } from "./queries";

export function RecordsCount() {
  const t = useMessages("records");
  const count = useNewRecords();
  if (!count) return null;
  return <NavCount count={shownCount(count)} label={t.newCount({ count: shownCount(count) })} />;
}
