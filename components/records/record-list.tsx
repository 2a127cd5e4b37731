import { Maximize2, MessageSquare } from "lucide-react";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink, IconButton } from "@/components/ui/button";
import { type Column, Table } from "@/components/ui/table";
import { useMediaQuery } from "@/components/ui/use-media-query";
import type { RecordView } from "@/lib/records/views";
import { FieldList, FieldValue, StatusSelect, useRecordWords } from "./record-parts";

/** More do not fit beside the status. The rest are in the record's dialog. */
const MAX_FIELD_COLUMNS = 5;

type Props = { records: RecordView[]; onOpen: (record: RecordView) => void };

/** The titles that most records have, in the order of their tools' fields. */
function commonTitles(records: RecordView[]): string[] {
  const uses = new Map<string, number>();
  for (const { label } of records.flatMap(({ fields }) => fields)) uses.set(label, (uses.get(label) ?? 0) + 1);
  const common = [...uses].sort(([, a], [, b]) => b - a).slice(0, MAX_FIELD_COLUMNS);
  return [...uses.keys()].filter((title) => common.some(([other]) => other === title));
}

function Heading({ record }: { record: RecordView }) {
  const format = useFormat();
  return (
    <div className="min-w-0">
      <p className="wrap-anywhere font-medium">
        {record.status === "new" && <span className="mr-1.5 mb-px inline-block size-2 rounded-full bg-accent" />}
        {record.label}
      </p>
      <time dateTime={record.createdAt} className="whitespace-nowrap text-muted text-xs">
        {format.dateTime(record.createdAt)}
      </time>
    </div>
  );
}

export function ConversationLink({ record, compact }: { record: RecordView; compact?: boolean }) {
  const t = useMessages("records");
  if (!record.conversationId) return null;
  return (
    <ButtonLink
      href={`/inbox/${record.conversationId}`}
      prefetch={false}
      icon={MessageSquare}
      {...(compact && { variant: "ghost", size: "sm", title: t.conversation })}
    >
      <span className={compact ? "sr-only" : undefined}>{t.conversation}</span>
    </ButtonLink>
  );
}

function Cards({ records, onOpen }: Props) {
  const t = useMessages("records");
  return (
    <ul aria-label={t.title} className="space-y-3">
      {records.map((record) => (
        <li key={record.id} className="panel space-y-3 p-3">
          <div className="flex items-start justify-between gap-3">
            <Heading record={record} />
            <StatusSelect record={record} className="w-36 shrink-0" />
          </div>
          <FieldList fields={record.fields} clamped />
          <div className="flex flex-wrap gap-2">
            <Button icon={Maximize2} onClick={() => onOpen(record)}>
              {t.open}
            </Button>
            <ConversationLink record={record} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A table with a column for each field, or cards where that would not fit. */
export function RecordList({ records, onOpen }: Props) {
  const t = useMessages("records");
  const { columns: named } = useRecordWords();
  if (!useMediaQuery("(min-width: 48rem)")) return <Cards records={records} onOpen={onOpen} />;

  const fieldColumn = (title: string): Column<RecordView> => ({
    // Headers are the table's keys, and a field may be titled like one of the other columns.
    header: `${title} `,
    className: "min-w-28 max-w-48",
    cell: ({ fields }) =>
      fields
        .filter(({ label }) => label === title)
        .map((field) => (
          <p key={field.name} className="wrap-break-word line-clamp-2">
            <FieldValue field={field} />
          </p>
        )),
  });
  const columns: Column<RecordView>[] = [
    { header: named.tool, className: "min-w-40 max-w-56", cell: (record) => <Heading record={record} /> },
    ...commonTitles(records).map(fieldColumn),
    { header: named.status, className: "w-0", cell: (record) => <StatusSelect record={record} className="w-36" /> },
    {
      header: t.open,
      hideHeader: true,
      // The buttons stay in reach when a narrow window scrolls the fields.
      className: "sticky right-0 w-0 pl-0 [td&]:bg-surface",
      cell: (record) => (
        <div className="flex items-center">
          <IconButton size="sm" icon={Maximize2} label={t.open} onClick={() => onOpen(record)} />
          <ConversationLink record={record} compact />
        </div>
      ),
    },
  ];
  return <Table label={t.title} columns={columns} rows={records} rowKey={({ id }) => id} />;
}
