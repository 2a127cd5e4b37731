"use client";

import { Check, Minus } from "lucide-react";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { revealResult } from "@/components/ui/reveal";
import type { ConnectionReport } from "@/lib/model/sdk/connection-report";

const abilities = ["callsTools", "streams", "jsonSchema"] as const;

export function Report({ report }: { report: ConnectionReport }) {
  const t = useMessages("settingsProvider");
  const format = useFormat();
  if (!report.ok) {
    return (
      <div ref={revealResult} className="scroll-mb-4">
        <Callout tone="danger" title={t.failed}>
          {report.error}
        </Callout>
      </div>
    );
  }
  return (
    <div ref={revealResult} role="status" className="scroll-mb-4">
      <Callout
        tone={report.callsTools ? "success" : "warning"}
        title={t.works({ ms: format.number(report.latencyMs) })}
      >
        <ul className="mt-1">
          {abilities.map((ability) => {
            const Icon = report[ability] ? Check : Minus;
            const [without, withIt] = t[ability];
            return (
              <li key={ability} className="flex gap-1.5">
                <Icon className="mt-1 size-3.5 shrink-0" />
                {report[ability] ? withIt : without}
              </li>
            );
          })}
        </ul>
      </Callout>
    </div>
  );
}
