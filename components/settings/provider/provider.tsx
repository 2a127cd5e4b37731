"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { ConnectionReport } from "@/lib/model/connection-report";
import type { ProviderStatus } from "@/lib/workspaces/views";
import { useChange, useResource } from "../use-resource";
import { PricesSection } from "./prices";
import { ProviderForm } from "./provider-form";
import { Report } from "./report";

function Settings({ status }: { status: ProviderStatus }) {
  const { source, model = "", lastError, failingReviews } = status;
  const t = useMessages("settingsProvider");
  const format = useFormat();
  const change = useChange();
  const [disconnecting, setDisconnecting] = useState(false);
  const test = useMutation({ mutationFn: () => change(api.post<ConnectionReport>("/provider/test")) });
  const actions = {
    none: undefined,
    operator: (
      <Button size="sm" loading={test.isPending} onClick={() => test.mutate()}>
        {t.testServer}
      </Button>
    ),
    workspace: (
      <Button size="sm" onClick={() => setDisconnecting(true)}>
        {t.disconnect}
      </Button>
    ),
  };
  const report = test.error ? ({ ok: false, error: test.error.message } as const) : test.data;
  return (
    <>
      <Callout tone={source === "none" ? "warning" : "accent"} action={actions[source]}>
        {source === "none" ? t.status.none : t.status[source]({ model })}
      </Callout>
      {source === "operator" && report && <Report report={report} />}
      {failingReviews && (
        <Callout tone="warning" title={t.failingReviews({ count: failingReviews.count })}>
          {failingReviews.message}
          <p className="mt-1">{t.failingReviewsHint}</p>
        </Callout>
      )}
      {lastError && (
        <Callout tone="warning" title={t.lastError({ when: format.dateTime(lastError.at) })}>
          {lastError.message}
          {source === "workspace" && <p className="mt-1">{t.clearError}</p>}
        </Callout>
      )}
      <ProviderForm own={source === "workspace" ? status : undefined} />
      <ConfirmDialog
        open={disconnecting}
        onOpenChange={setDisconnecting}
        title={t.disconnect}
        description={t.disconnectHint}
        confirmLabel={t.disconnect}
        onConfirm={() => change(api.delete("/provider"))}
      />
    </>
  );
}

export function Provider() {
  const t = useMessages("settingsProvider");
  return (
    <>
      <Section title={t.title} description={t.description}>
        <QueryBoundary query={useResource<ProviderStatus>("/provider")}>
          {(status) => <Settings status={status} />}
        </QueryBoundary>
      </Section>
      <PricesSection />
    </>
  );
}
