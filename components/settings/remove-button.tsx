"use client";

import { Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { useChange } from "./use-resource";

type Props = { path: string; verb: string; name: string; consequence: string };

/** Asks, then sends a DELETE to `path`. */
export function RemoveButton({ path, verb, name, consequence }: Props) {
  const [open, setOpen] = useState(false);
  const change = useChange();
  return (
    <>
      <IconButton icon={Trash2} size="sm" label={`${verb}: ${name}`} onClick={() => setOpen(true)} />
      <ConfirmDialog
        open={open}
        onOpenChange={setOpen}
        title={`${verb}: ${name}`}
        description={consequence}
        confirmLabel={verb}
        onConfirm={() => change(api.delete(path))}
      />
    </>
  );
}
