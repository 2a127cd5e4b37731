"use client";

import { Eraser } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { EraseDialog } from "./erase-dialog";
import { messages } from "./messages";

/** Shown to admins only. Afterwards it goes to the inbox, unless `onErased` says otherwise. */
export function EraseCustomerButton({ conversationId, onErased }: { conversationId: string; onErased?: () => void }) {
  const t = useMessages(messages).erase;
  const role = useMe().data?.role;
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  if (!role || role === "teammate") return null;
  return (
    <>
      <Button size="sm" icon={Eraser} onClick={() => setOpen(true)}>
        {t.button}
      </Button>
      {isOpen && (
        <EraseDialog
          customer={{ conversationId }}
          onErased={onErased ?? (() => router.replace("/inbox"))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
