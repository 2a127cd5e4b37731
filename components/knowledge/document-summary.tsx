import { FileSpreadsheet, FileText, Globe, PenLine } from "lucide-react";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import type { DocumentView } from "@/lib/knowledge/views";

type Props = { document: DocumentView };

export function DocumentIcon({ document: { kind, fileName = "" } }: Props) {
  const Icon = { text: PenLine, page: Globe, file: /\.(xlsx|csv|tsv)$/i.test(fileName) ? FileSpreadsheet : FileText }[
    kind
  ];
  return <Icon className="mt-0.5 size-4 shrink-0 self-start text-muted" />;
}

export function StatusBadge({ document: { status, isLive } }: Props) {
  const t = useMessages("knowledge").status;
  if (status === "processing")
    return (
      <Badge tone="accent" className="motion-safe:animate-pulse">
        {t.processing}
      </Badge>
    );
  if (status === "failed") return <Badge tone="danger">{t.failed}</Badge>;
  return <Badge tone={isLive ? "success" : "neutral"}>{isLive ? t.live : t.draft}</Badge>;
}

/** Where it came from, its size and its date. */
export function DocumentFacts({ document: { kind, fileName, url, passages, updatedAt } }: Props) {
  const t = useMessages("knowledge");
  const format = useFormat();
  const origin = kind === "text" ? t.typed : (fileName ?? url);
  const facts = [origin, passages && t.passages({ count: passages }), updatedAt && format.date(updatedAt)];
  return facts.filter(Boolean).join(" · ");
}
