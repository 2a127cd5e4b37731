import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { FieldGroup } from "@/components/ui/field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { toast } from "@/components/ui/toast";
import type { Erased, ErasurePreview } from "@/lib/privacy/views";
import type { Customer } from "./export-dialog";

type Props = { customer: Customer; onErased?: () => void; onClose: () => void };

export function EraseDialog({ customer, onErased, onClose }: Props) {
  const { erase: t, conversations } = useMessages("data");
  const { cancel } = useMessages("ui");
  const client = useQueryClient();
  const [spared, setSpared] = useState<Record<string, boolean>>({});
  const preview = useQuery({
    queryKey: ["erasure", customer],
    queryFn: () => api.get<ErasurePreview>(`/erasures/preview?${new URLSearchParams(customer)}`),
    gcTime: 0,
  });
  const chosen = preview.data?.agents.filter(({ id }) => !spared[id]) ?? [];
  const total = (of: "conversations" | "open" | "cases" | "records") =>
    chosen.reduce((sum, agent) => sum + agent[of], 0);
  const erase = useMutation({
    mutationFn: () => api.post<Erased>("/erasures", { ...customer, agentIds: chosen.map(({ id }) => id) }),
    onSuccess(erased) {
      toast(t.done({ count: erased.conversations }));
      onClose();
      onErased?.();
      void client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "erasure" });
    },
  });
  return (
    <Dialog
      open
      size="sm"
      title={t.title}
      onOpenChange={onClose}
      footer={
        <>
          <Button onClick={onClose}>{cancel}</Button>
          <Button variant="danger" disabled={!chosen.length} loading={erase.isPending} onClick={() => erase.mutate()}>
            {t.confirm}
          </Button>
        </>
      }
    >
      <QueryBoundary query={preview}>
        {({ userId, joined, agents }) =>
          agents.length === 0 ? (
            <p>{t.none}</p>
          ) : (
            <>
              {(userId !== null || joined === 0) && (
                <p className="wrap-anywhere font-medium">
                  {userId === null ? t.whoVisitor : t.whoSigned({ id: userId })}
                </p>
              )}
              {joined > 0 && <Callout tone="warning">{t.joined({ count: joined })}</Callout>}
              {agents.length > 1 && (
                <FieldGroup label={t.agents}>
                  {agents.map((agent) => (
                    <Checkbox
                      key={agent.id}
                      label={`${agent.name} · ${conversations({ count: agent.conversations })}`}
                      checked={!spared[agent.id]}
                      onCheckedChange={(checked) => setSpared({ ...spared, [agent.id]: !checked })}
                    />
                  ))}
                </FieldGroup>
              )}
              <p>{t.what({ count: total("conversations") })}</p>
              {total("records") > 0 && <Callout tone="warning">{t.records({ count: total("records") })}</Callout>}
              {total("cases") > 0 && <Callout tone="warning">{t.cases({ count: total("cases") })}</Callout>}
              {total("open") > 0 && <Callout tone="warning">{t.open({ count: total("open") })}</Callout>}
              <p className="text-muted">{t.elsewhere}</p>
            </>
          )
        }
      </QueryBoundary>
      {erase.error && <Callout tone="danger">{erase.error.message}</Callout>}
    </Dialog>
  );
}
