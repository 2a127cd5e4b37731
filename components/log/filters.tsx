import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ListFilter, X } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import { ChoiceFilter, DayFilter, useUrlFilters } from "@/components/ui/url-filters";
import { type LogChoices, logErrors, logFiltersSchema, logOutcomes } from "@/lib/traces/views";

/** A phone folds the filters, which would fill its screen before the first reply. */
export function FiltersButton({ isOpen, onClick }: { isOpen: boolean; onClick: () => void }) {
  const t = useMessages("log");
  const active = [...new URLSearchParams(useUrlFilters(logFiltersSchema).query)].length;
  return (
    <Button icon={ListFilter} aria-expanded={isOpen} className="sm:hidden" onClick={onClick}>
      {t.filters}
      {active > 0 && <Badge tone="accent">{active}</Badge>}
    </Button>
  );
}

export function Filters({ isOpen }: { isOpen: boolean }) {
  const t = useMessages("log");
  const trace = useMessages("trace");
  const { agentId } = useDraft();
  const { query, get, bind, clear } = useUrlFilters(logFiltersSchema);
  const [cleared, setCleared] = useState(0);
  const { data: choices } = useQuery({
    queryKey: ["log", agentId, "choices"],
    queryFn: () => api.get<LogChoices>(`/agents/${agentId}/log/filters`),
  });
  const outcomes = { ...trace.limitOutcomes, unreviewed: trace.unreviewed, anyHandoff: t.anyHandoff };
  const errors = { ...trace.errors, any: t.anyError };
  const versions = choices?.versions.map((version) => ({ key: String(version), name: trace.version({ version }) }));
  const isBackwards = get("to") !== "" && get("to") < get("from");
  return (
    <fieldset
      aria-label={t.filters}
      className={clsx("grid min-w-0 @xl:grid-cols-4 grid-cols-2 items-end gap-3", !isOpen && "max-sm:hidden")}
    >
      <ChoiceFilter {...bind("limitName")} all={t.all} label={trace.limit} options={choices?.limits} />
      <ChoiceFilter
        {...bind("outcome")}
        all={t.all}
        label={t.outcome}
        options={logOutcomes.map((key) => ({ key, name: outcomes[key] }))}
      />
      <ChoiceFilter {...bind("procedure")} all={t.all} label={trace.procedure} options={choices?.procedures} />
      <ChoiceFilter
        {...bind("error")}
        all={t.all}
        label={trace.error}
        options={logErrors.map((key) => ({ key, name: errors[key] }))}
      />
      <DayFilter key={`from${cleared}`} {...bind("from")} label={t.from} />
      <DayFilter key={`to${cleared}`} {...bind("to")} label={t.to} />
      <ChoiceFilter {...bind("version")} all={t.all} label={t.version} options={versions} />
      {(choices?.transfers.length || get("transfer")) && (
        <ChoiceFilter {...bind("transfer")} all={t.all} label={t.passedTo} options={choices?.transfers} />
      )}
      {query && (
        <Button
          variant="ghost"
          icon={X}
          onClick={() => {
            clear();
            setCleared(cleared + 1);
          }}
        >
          {t.clear}
        </Button>
      )}
      {isBackwards && (
        <div className="col-span-full">
          <FieldError message={t.backwards} />
        </div>
      )}
    </fieldset>
  );
}
