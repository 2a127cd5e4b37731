import Link from "next/link";
import { useMessages } from "@/components/i18n/use-messages";
import { useRecords } from "./queries";
import { FieldList, StatusSelect } from "./record-parts";

/** For the inbox's details. Nothing is drawn for a conversation that has none. */
export function ConversationRecords({ conversationId, revision }: { conversationId: string; revision: unknown }) {
  const t = useMessages("records");
  const query = `conversationId=${conversationId}`;
  const records = useRecords(query, revision).data;
  if (!records?.length) return null;
  return (
    <>
      <h3 className="font-semibold text-[13px]">{t.title}</h3>
      {records.map((record) => (
        <div key={record.id} className="panel space-y-2 p-2.5 text-[13px]">
          <Link href={`/records?${query}`} prefetch={false} className="link wrap-anywhere block">
            {record.label} · {record.reference}
          </Link>
          <FieldList fields={record.fields} clamped />
          <StatusSelect record={record} />
        </div>
      ))}
    </>
  );
}
