import { useMutation, useQuery } from "@tanstack/react-query";
import { Clock } from "lucide-react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { TimeZoneField } from "@/components/general/time-zone-field";
import { OpeningHoursSection } from "@/components/hours/opening-hours-section";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { useDocuments } from "@/components/knowledge/use-documents";
import { useSendDocument } from "@/components/knowledge/use-send-document";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { FieldError } from "@/components/ui/field";
import type { OpeningHours } from "@/lib/definition/schema/handoff";
import { describeHours } from "@/lib/knowledge/reading/page/opening-hours";
import { type DocumentDetail, isSameName } from "@/lib/knowledge/views";
import { hoursAnswer } from "@/lib/onboarding/simple/hours-answer";
import { Topic } from "./parts";

export function Hours() {
  return (
    <Topic id="hours" icon={Clock} summary={useHoursSummary()}>
      <HoursFields />
    </Topic>
  );
}

export function useHoursSummary(): string {
  const t = useMessages("simple").hours;
  const language = useLanguage();
  const { hours } = useDraft().draft.handoff;
  return hours ? describeHours(hours, language, "short").join(" · ") : t.none;
}

export function HoursFields() {
  const { hours } = useDraft().draft.handoff;
  return (
    <div className="space-y-4">
      <OpeningHoursSection zoneField={<TimeZoneField />} />
      {hours && <TellCustomers hours={hours} />}
    </div>
  );
}

/** The team's hours need not be the business's, so the agent quotes them only once its owner says so. */
function TellCustomers({ hours }: { hours: OpeningHours }) {
  const t = useMessages("simple").hours;
  const { agentId, draft } = useDraft();
  const answer = hoursAnswer(hours, draft.language);
  const written = useDocuments().data?.find(({ title }) => isSameName(title, answer.title));
  const { data: detail } = useQuery({
    queryKey: ["document", written?.revisionId, written?.status],
    queryFn: () => api.get<DocumentDetail>(`/agents/${agentId}/documents/${written?.id}`),
    enabled: written?.status === "ready",
  });
  const send = useSendDocument();
  const tell = useMutation({ mutationFn: () => send(answer) });
  if (detail?.text === answer.text) return <Callout tone="success">{t.told}</Callout>;
  const action = (
    <Button loading={tell.isPending || written?.status === "processing"} onClick={() => tell.mutate()}>
      {t.tell}
    </Button>
  );
  return (
    // It stays in sight while the days are edited.
    <div className="sticky bottom-2 rounded-lg bg-surface shadow-sm">
      <Callout tone={detail ? "warning" : "accent"} action={action}>
        {detail ? t.outdated : t.untold}
        <FieldError message={tell.error?.message} />
      </Callout>
    </div>
  );
}
