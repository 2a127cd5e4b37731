import { RotateCcw, UserRound, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { useMediaQuery } from "@/components/ui/use-media-query";
import { CustomerForm, type TestCustomer } from "./customer-form";
import { messages } from "./messages";
import { RunPanel } from "./run-variables";
import { TestChat } from "./test-chat";

/** A column on wide screens and a sheet on narrow ones. It is one element, so closing it keeps the conversation. */
export function TestChatPanel({ asSheet, onClose }: { asSheet: boolean; onClose: () => void }) {
  const t = useMessages(messages);
  const { refused, conflicts } = useDraftStore();
  const dialog = useRef<HTMLDialogElement>(null);
  const isWide = useMediaQuery("(min-width: 80rem)");
  const isSheet = asSheet && !isWide;
  const [customer, setCustomer] = useState<TestCustomer>({ variables: {} });
  const [isChoosing, setIsChoosing] = useState(false);
  const [run, setRun] = useState(0);

  useEffect(() => {
    if (isSheet) dialog.current?.showModal();
    else dialog.current?.close();
  }, [isSheet]);

  function restart(as: TestCustomer) {
    setCustomer(as);
    setIsChoosing(false);
    setRun(run + 1);
  }

  return (
    <dialog
      ref={dialog}
      role={isSheet ? undefined : "region"}
      aria-label={t.title}
      onClose={onClose}
      className="ml-auto h-full max-h-none w-full max-w-md shrink-0 flex-col border-l bg-surface text-ink backdrop:bg-black/45 open:flex xl:static xl:flex xl:w-96"
    >
      <div className="flex h-[41px] shrink-0 items-center gap-1 border-b pr-2 pl-4">
        <h2 className="shrink-0 font-medium">{t.title}</h2>
        <div className="flex min-w-0 flex-1 px-1">
          <Badge tone={customer.user && "accent"}>{customer.user ? t.customer.as(customer.user.id) : t.draft}</Badge>
        </div>
        <IconButton
          icon={UserRound}
          size="sm"
          label={t.customer.title}
          aria-expanded={isChoosing}
          onClick={() => setIsChoosing(!isChoosing)}
        />
        <IconButton icon={RotateCcw} size="sm" label={t.restart} onClick={() => restart(customer)} />
        <IconButton icon={X} size="sm" label={t.close} className="xl:hidden" onClick={onClose} />
      </div>
      {isChoosing && <CustomerForm customer={customer} onApply={restart} />}
      {refused.length + conflicts.length > 0 && (
        <Callout tone="warning" className="m-2">
          {t.unsaved}
        </Callout>
      )}
      <RunPanel />
      <TestChat key={run} run={run} customer={customer} />
    </dialog>
  );
}
