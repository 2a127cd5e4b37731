import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Eye, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { FieldError } from "@/components/ui/field";
import type { RecordView } from "@/lib/records/views";
import { recordsKey } from "./queries";
import { ConversationLink } from "./record-list";
import { FieldList, useRecordWords } from "./record-parts";

export function RecordDialog({ record, onClose }: { record: RecordView; onClose: () => void }) {
  const t = useMessages("records");
  const { columns } = useRecordWords();
  const format = useFormat();
  const client = useQueryClient();
  const isAdmin = useMe().data?.role !== "teammate";
  const [isDeleting, setIsDeleting] = useState(false);
  const reveal = useMutation({ mutationFn: () => api.get<RecordView>(`/records/${record.id}`), gcTime: 0 });

  async function remove() {
    await api.delete(`/records/${record.id}`);
    await client.invalidateQueries(recordsKey);
    onClose();
  }

  return (
    <Dialog
      open
      title={record.label}
      description={`${format.dateTime(record.createdAt)} · ${columns.reference} ${record.reference}`}
      onOpenChange={onClose}
    >
      <FieldList fields={(reveal.data ?? record).fields} />
      {!record.conversationId && <p className="text-[13px] text-muted">{t.noConversation}</p>}
      <FieldError message={reveal.error?.message} />
      <div className="flex flex-wrap gap-2">
        <ConversationLink record={record} />
        {!reveal.data && record.fields.some(({ sensitive }) => sensitive) && (
          <Button icon={Eye} loading={reveal.isPending} onClick={() => reveal.mutate()}>
            {t.reveal}
          </Button>
        )}
        {isAdmin && (
          <Button icon={Trash2} onClick={() => setIsDeleting(true)}>
            {t.delete}
          </Button>
        )}
      </div>
      <ConfirmDialog
        open={isDeleting}
        onOpenChange={setIsDeleting}
        title={t.deleteTitle}
        description={t.deleteHint}
        confirmLabel={t.delete}
        onConfirm={remove}
      />
    </Dialog>
  );
}
