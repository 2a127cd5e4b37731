"use client";

import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Button, IconButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { type Customer, ExportDialog, type ExportKind, exportKinds } from "./export-dialog";

type Props = {
  /** The dialog's first choice. */
  agentId?: string;
  /** Exports only this customer's data. */
  customer?: Customer;
  /** The button that opens the menu. */
  trigger?: ReactElement;
  /** Shows only the icon. */
  compact?: boolean;
};

/** Shown to admins only. */
export function ExportMenu({ agentId, customer, trigger, compact }: Props) {
  const t = useMessages("data").export;
  const role = useMe().data?.role;
  const [kind, setKind] = useState<ExportKind>();
  if (!role || role === "teammate") return null;
  const usual = compact ? (
    <IconButton size="sm" icon={Download} label={t.title} />
  ) : (
    <Button icon={Download}>{t.title}</Button>
  );
  return (
    <>
      <Menu trigger={trigger ?? usual}>
        {exportKinds.map((one) => (
          <MenuItem key={one} onSelect={() => setKind(one)}>
            {t.kinds[one]}
          </MenuItem>
        ))}
      </Menu>
      {kind && <ExportDialog kind={kind} agentId={agentId} customer={customer} onClose={() => setKind(undefined)} />}
    </>
  );
}
