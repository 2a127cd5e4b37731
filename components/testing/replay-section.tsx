import { Repeat } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { MAX_REPLAYED, type RunView } from "@/lib/test-cases/views";
import { useOpen } from "./place";
import { useTestsAction } from "./queries";

export function ReplaySection() {
  const t = useMessages("testing").replay;
  const { open } = useOpen();
  const [conversations, setConversations] = useState(20);
  const replay = useTestsAction((base) => api.post<RunView>(`${base}/replays`, { conversations }));
  return (
    <Section title={t.title} description={t.description}>
      <div className="flex flex-wrap gap-2">
        <Button
          icon={Repeat}
          loading={replay.isPending || replay.isSuccess}
          onClick={() => replay.mutate(undefined, { onSuccess: ({ id }) => open({ run: id }) })}
        >
          {t.start}
        </Button>
        <Select aria-label={t.howMany} value={conversations} onChange={({ target }) => setConversations(+target.value)}>
          {[10, 20, 50, 100, MAX_REPLAYED].map((count) => (
            <option key={count} value={count}>
              {t.last({ count })}
            </option>
          ))}
        </Select>
      </div>
      {replay.error && <Callout tone="danger">{replay.error.message}</Callout>}
    </Section>
  );
}
