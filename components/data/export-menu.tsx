"use client";

import { Download } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Button, IconButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { ExportDialog, type ExportKind, exportKinds } from "./export-dialog";
import { messages } from "./messages";

/** Shown to admins only. `agentId` is the dialog's first choice; `compact` leaves just the icon. */
export function ExportMenu({ agentId, compact }: { agentId?: string; compact?: boolean }) {
  const t = useMessages(messages).export;
  const role = useMe().data?.role;
  const [kind, setKind] = useState<ExportKind>();
  if (!role || role === "teammate") return null;
  const trigger = compact ? (
    <IconButton size="sm" icon={Download} label={t.title} />
  ) : (
    <Button icon={Download}>{t.title}</Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        {exportKinds.map((one) => (
          <MenuItem key={one} onSelect={() => setKind(one)}>
            {t.kinds[one]}
          </MenuItem>
        ))}
      </Menu>
      {kind && <ExportDialog kind={kind} agentId={agentId} onClose={() => setKind(undefined)} />}
    </>
  );
}
