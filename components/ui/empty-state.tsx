import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type Props = { icon: LucideIcon; title: string; description?: ReactNode; action?: ReactNode; children?: ReactNode };

/** `children` is the place for an example. */
export function EmptyState({ icon: Icon, title, description, action, children }: Props) {
  return (
    <div className="flex flex-col items-center rounded-lg border border-line-strong border-dashed px-6 py-10 text-center">
      <span className="grid size-10 place-items-center rounded-lg bg-accent-soft text-accent-ink">
        <Icon className="size-5" />
      </span>
      <p className="mt-4 font-semibold">{title}</p>
      {description && <p className="mt-1 max-w-md text-pretty text-muted">{description}</p>}
      {children && <div className="mt-4 w-full max-w-md">{children}</div>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
