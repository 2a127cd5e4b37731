import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { ProcedureLink } from "./procedure-link";

export function ProcedureHeader({
  title,
  action,
  children,
}: {
  title: string;
  action: ReactNode;
  children: ReactNode;
}) {
  const t = useMessages("procedures");
  const top = useRef<HTMLDivElement>(null);
  // Scroll to the top of a newly opened procedure: the page may still be far down the previous one, or the list.
  useEffect(() => {
    top.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={top} className="scroll-mt-8">
      <ProcedureLink className="-mt-1 mb-3 flex @2xl:hidden h-7 w-fit items-center gap-1.5 font-medium text-[13px] text-muted">
        <ArrowLeft className="size-4" />
        {t.back}
      </ProcedureLink>
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h2 className="wrap-anywhere font-semibold text-base tracking-tight">{title}</h2>
          <div className="mt-1 flex flex-wrap gap-1">{children}</div>
        </div>
        {action}
      </div>
    </div>
  );
}
