import { useMessages } from "@/components/i18n/use-messages";
import { ResultValue } from "@/components/tools/try/result-value";
import { Badge } from "@/components/ui/badge";
import { asText } from "@/lib/definition/template/render";
import type { TraceEvent } from "@/lib/engine/trace";

export function VariableList({ variables }: Pick<Extract<TraceEvent, { type: "variables" }>, "variables">) {
  const t = useMessages("trace");
  return (
    <ul className="space-y-1 text-ink">
      {variables.map(({ name, value, trusted }) => (
        <li key={name} className="flex items-start gap-2">
          <div className="wrap-anywhere min-w-0 flex-1 py-0.5">
            {typeof value === "object" && value !== null ? (
              <details>
                <summary className="-my-1 py-1 font-mono text-muted">{name}</summary>
                <ResultValue value={value} />
              </details>
            ) : (
              <>
                <code className="text-muted">{name}</code> {asText(value)}
              </>
            )}
          </div>
          <Badge tone={trusted ? "success" : "neutral"} title={trusted ? t.trustedHint : t.untrustedHint}>
            {trusted ? t.trusted : t.untrusted}
          </Badge>
        </li>
      ))}
    </ul>
  );
}
