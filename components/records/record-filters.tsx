import clsx from "clsx";
import { ListFilter, Search, X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { ChoiceFilter, DayFilter, useUrlFilters } from "@/components/ui/url-filters";
import { recordStatuses } from "@/lib/protocol/records";
import { recordFiltersSchema } from "@/lib/records/views";
import { useRecordChoices } from "./queries";
import { useRecordWords } from "./record-parts";

const TYPING_MS = 250;

function SearchBox({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  const t = useMessages("records");
  const [text, setText] = useState(value);
  const search = useEffectEvent(() => text !== value && onChange(text));
  useEffect(() => {
    const timer = setTimeout(search, text ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div className="relative min-w-0 flex-1">
      <Search className="pointer-events-none absolute top-2.5 left-2.5 size-4 text-muted" />
      <Input
        type="search"
        maxLength={200}
        className="pl-8"
        aria-label={t.search}
        placeholder={t.search}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </div>
  );
}

const distinct = (options: { key: string; name: string }[]) => [
  ...new Map(options.map((one) => [one.key, one])).values(),
];

/** A phone folds all but the search, or they would fill its screen. */
export function RecordFilters() {
  const t = useMessages("records");
  const log = useMessages("log");
  const { columns, statuses } = useRecordWords();
  const { query, get, bind, clear } = useUrlFilters(recordFiltersSchema);
  const [isOpen, setIsOpen] = useState(false);
  const [cleared, setCleared] = useState(0);
  const { tools = [] } = useRecordChoices().data ?? {};
  const agents = distinct(tools.map(({ agentId, agent }) => ({ key: agentId, name: agent })));
  const ofAgent = tools.filter(({ agentId }) => agentId === (get("agentId") || agentId));
  const active = (["status", "tool", "agentId", "from", "to"] as const).filter(get).length;
  return (
    <div key={cleared} className="space-y-3">
      <div className="flex gap-2">
        <SearchBox {...bind("q")} />
        <Button icon={ListFilter} aria-expanded={isOpen} className="sm:hidden" onClick={() => setIsOpen(!isOpen)}>
          {log.filters}
          {active > 0 && <Badge tone="accent">{active}</Badge>}
        </Button>
      </div>
      <fieldset
        aria-label={log.filters}
        className={clsx(
          "grid min-w-0 grid-cols-2 gap-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none",
          !isOpen && "max-sm:hidden",
        )}
      >
        <ChoiceFilter
          {...bind("status")}
          label={columns.status}
          all={t.all}
          options={recordStatuses.map((key) => ({ key, name: statuses[key] }))}
        />
        <ChoiceFilter
          {...bind("tool")}
          label={columns.tool}
          all={t.all}
          options={distinct(ofAgent.map(({ tool, label }) => ({ key: tool, name: label })))}
        />
        <DayFilter {...bind("from")} label={log.from} />
        <DayFilter {...bind("to")} label={log.to} />
        {(agents.length > 1 || get("agentId")) && (
          <ChoiceFilter {...bind("agentId")} label={columns.agent} all={t.all} options={agents} />
        )}
      </fieldset>
      <FieldError message={get("to") && get("to") < get("from") ? log.backwards : undefined} />
      {query && (
        <div className="flex flex-wrap items-center gap-2 text-[13px] text-muted">
          {get("conversationId") && t.oneConversation}
          <Button
            size="sm"
            icon={X}
            onClick={() => {
              clear();
              setCleared(cleared + 1);
            }}
          >
            {t.showAll}
          </Button>
        </div>
      )}
    </div>
  );
}
