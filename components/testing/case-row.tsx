import { Copy, Ellipsis, Play, ShieldAlert, Trash2 } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { FieldError } from "@/components/ui/field";
import { Menu, MenuItem } from "@/components/ui/menu";
import { contentOf, type TestCase } from "@/lib/definition/test-case";
import type { CaseStanding } from "@/lib/test-cases/views";
import { useOpen } from "./place";
import { useTestsAction } from "./queries";
import { StatusBadge } from "./status-badge";

export function CaseRow({ standing, onRun }: { standing: CaseStanding; onRun: () => void }) {
  const t = useMessages("testing").cases;
  const { pathTo } = useOpen();
  const { caseId, name, critical, status, passed, plays, runId, resultId, reasons } = standing;
  const [isDeleting, setIsDeleting] = useState(false);
  const remove = useTestsAction((base) => api.delete(`${base}/cases/${caseId}`));
  const duplicate = useTestsAction(async (base) => {
    const content = contentOf(await api.get<TestCase>(`${base}/cases/${caseId}`));
    return api.post(`${base}/cases`, { ...content, name: t.copyName({ name: name.slice(0, 180) }) });
  });

  return (
    <li className="flex items-start gap-1 py-2 pr-1.5 pl-3">
      <div className="min-w-0 flex-1">
        <div className="flex min-h-7 flex-wrap items-center gap-x-2 gap-y-1">
          <span className="flex min-w-0 @md:flex-1 flex-wrap items-center gap-x-2 gap-y-1">
            <Link
              href={pathTo({ case: caseId })}
              prefetch={false}
              className="wrap-anywhere font-medium hover:underline"
            >
              {name}
            </Link>
            {critical && <Badge icon={ShieldAlert}>{t.critical}</Badge>}
          </span>
          <span className="flex items-center gap-2">
            <StatusBadge status={status} detail={plays > 1 && status !== "running" && t.rate({ passed, plays })} />
            {resultId && (
              <Link
                href={pathTo({ run: runId, result: resultId })}
                prefetch={false}
                aria-label={t.resultOf({ name })}
                className="link py-1 text-xs"
              >
                {t.result}
              </Link>
            )}
          </span>
        </div>
        {reasons[0] && <p className="wrap-anywhere line-clamp-2 text-[13px] text-muted">{reasons[0]}</p>}
        <FieldError message={duplicate.error?.message} />
      </div>
      <IconButton icon={Play} size="sm" label={t.run({ name })} disabled={status === "running"} onClick={onRun} />
      <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={t.more({ name })} />}>
        <MenuItem icon={Copy} onSelect={() => duplicate.mutate(undefined)}>
          {t.duplicate}
        </MenuItem>
        <MenuItem icon={Trash2} danger onSelect={() => setIsDeleting(true)}>
          {t.delete}
        </MenuItem>
      </Menu>
      <ConfirmDialog
        open={isDeleting}
        onOpenChange={setIsDeleting}
        title={t.deleteTitle({ name })}
        description={t.deleteBody}
        confirmLabel={t.delete}
        onConfirm={() => remove.mutateAsync(undefined)}
      />
    </li>
  );
}
