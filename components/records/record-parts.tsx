import clsx from "clsx";
import { inTabWorkspace } from "@/components/api/tab-workspace";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Select } from "@/components/ui/select";
import { textsIn } from "@/lib/language/texts";
import { recordStatuses } from "@/lib/protocol/records";
import { type RecordView, recordSchema } from "@/lib/records/views";
import { contactLink } from "./contact-link";
import { useSetStatus } from "./queries";

/** The names of the statuses and columns, which the CSV shares. */
export const useRecordWords = () => textsIn(useLanguage()).records;

type Field = RecordView["fields"][number];

export function FieldValue({ field }: { field: Field }) {
  // The path alone, since the session's cookie belongs to the address that the dashboard was opened at.
  const href = field.url ? inTabWorkspace(new URL(field.url).pathname) : contactLink(field);
  if (!href) return field.text;
  return (
    <a
      href={href}
      className={clsx("link font-normal", href.startsWith("tel:") && "whitespace-nowrap")}
      {...(field.url && { target: "_blank", rel: "noreferrer" })}
    >
      {field.text}
    </a>
  );
}

/** `clamped` cuts long values short. */
export function FieldList({ fields, clamped }: { fields: Field[]; clamped?: boolean }) {
  return (
    <dl className="wrap-anywhere space-y-2">
      {fields.map((field) => (
        <div key={field.name}>
          <dt className="text-muted text-xs">{field.label}</dt>
          <dd className={clsx("whitespace-pre-line", clamped && "line-clamp-3")}>
            <FieldValue field={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function StatusSelect({ record, className }: { record: RecordView; className?: string }) {
  const t = useMessages("records");
  const { statuses } = useRecordWords();
  const change = useSetStatus(record.id);
  return (
    <Select
      aria-label={t.statusOf({ reference: record.reference })}
      className={className}
      value={change.isPending ? change.variables : record.status}
      onChange={({ target }) => change.mutate(recordSchema.shape.status.parse(target.value))}
    >
      {recordStatuses.map((status) => (
        <option key={status} value={status}>
          {statuses[status]}
        </option>
      ))}
    </Select>
  );
}
