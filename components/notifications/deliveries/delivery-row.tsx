import { useMutation } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import Link from "next/link";
import { api } from "@/components/api/api";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { useChange } from "@/components/settings/use-resource";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import type { Delivery } from "@/lib/notifications/views";

const tones = { pending: "warning", sent: "success", failed: "danger" } as const;

export function DeliveryRow({ delivery }: { delivery: Delivery }) {
  const t = useMessages("notificationsDeliveries");
  const format = useFormat();
  const change = useChange();
  const { id, event, status, recipient, attempts, lastError, conversationId, createdAt } = delivery;
  const retry = useMutation({
    mutationFn: () => change(api.post(`/deliveries/${id}/retry`)),
    onError: (error) => toast(error.message, { tone: "danger" }),
  });
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-3 py-2.5">
      <div className="wrap-anywhere min-w-0 flex-1 basis-64 space-y-0.5 text-[13px]">
        <p className="flex flex-wrap items-center gap-x-2">
          <Badge tone={tones[status]}>{t.statuses[status]}</Badge>
          <span className="font-medium text-sm">{t.events[event]}</span>
          <span className="text-muted">{recipient}</span>
        </p>
        <p className="text-muted">
          {format.dateTime(createdAt)} · {t.attempts({ count: attempts })}
          {conversationId && (
            <>
              {" · "}
              <Link href={`/inbox/${conversationId}`} prefetch={false} className="underline hover:text-ink">
                {t.conversation}
              </Link>
            </>
          )}
        </p>
        {lastError && <p className="text-danger">{lastError}</p>}
      </div>
      {status !== "sent" && (
        <Button size="sm" icon={RotateCw} loading={retry.isPending} onClick={() => retry.mutate()}>
          {t.retry}
        </Button>
      )}
    </li>
  );
}
