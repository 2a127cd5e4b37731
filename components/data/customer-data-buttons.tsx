"use client";

import { Download, Eraser } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { EraseDialog } from "./erase-dialog";
import { ExportMenu } from "./export-menu";

/** Shown to admins only. After an erasure it goes to the inbox, unless `onErased` says otherwise. */
export function CustomerDataButtons({ conversationId, onErased }: { conversationId: string; onErased?: () => void }) {
  const t = useMessages("data");
  const role = useMe().data?.role;
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  if (!role || role === "teammate") return null;
  return (
    <div className="flex flex-wrap gap-2">
      <ExportMenu
        customer={{ conversationId }}
        trigger={
          <Button size="sm" icon={Download}>
            {t.export.customer}
          </Button>
        }
      />
      <Button size="sm" icon={Eraser} onClick={() => setOpen(true)}>
        {t.erase.button}
      </Button>
      {isOpen && (
        <EraseDialog
          customer={{ conversationId }}
          onErased={onErased ?? (() => router.replace("/inbox"))}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
