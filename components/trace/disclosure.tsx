import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

type Props = { summary: ReactNode; className?: string; open?: boolean; children: ReactNode };

/** Draws its content only while open, since a page of the log holds dozens. */
export function Disclosure({ summary, className, open = false, children }: Props) {
  const [isOpen, setIsOpen] = useState(open);
  return (
    <details open={open} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary
        className={clsx(
          "flex min-h-6 pointer-coarse:min-h-8 w-fit max-w-full items-center gap-1 rounded text-xs",
          className ?? "text-muted hover:text-ink",
        )}
      >
        <ChevronRight className={clsx("size-3 shrink-0", isOpen && "rotate-90")} />
        <span className="wrap-anywhere min-w-0">{summary}</span>
      </summary>
      {isOpen && <div className="mt-1">{children}</div>}
    </details>
  );
}
