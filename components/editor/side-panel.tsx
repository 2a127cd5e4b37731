import { type ReactNode, useEffect, useRef } from "react";
import { useMediaQuery } from "@/components/ui/use-media-query";

type Props = { title: string; header: ReactNode; asSheet: boolean; onClose: () => void; children: ReactNode };

/** A column on wide screens. On narrow ones the same element is hidden, or a sheet. */
export function SidePanel({ title, header, asSheet, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isWide = useMediaQuery("(min-width: 80rem)");
  const isSheet = asSheet && !isWide;

  useEffect(() => {
    if (isSheet) dialog.current?.showModal();
    else dialog.current?.close();
  }, [isSheet]);

  return (
    <dialog
      ref={dialog}
      role={isSheet ? undefined : "region"}
      aria-label={title}
      onClose={onClose}
      className="ml-auto h-full max-h-none w-full max-w-md shrink-0 flex-col border-l bg-surface text-ink backdrop:bg-black/45 open:flex xl:static xl:flex xl:w-96"
    >
      <div className="flex h-[41px] shrink-0 items-center gap-1 border-b pr-2 pl-4">
        <h2 className="shrink-0 font-medium">{title}</h2>
        {header}
      </div>
      {children}
    </dialog>
  );
}
