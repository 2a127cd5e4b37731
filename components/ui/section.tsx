import clsx from "clsx";
import type { ReactNode } from "react";

type Heading = { title: ReactNode; description?: ReactNode; action?: ReactNode };

function Header({ as: Tag, title, description, action }: Heading & { as: "h1" | "h2" }) {
  return (
    <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-3">
      <div className="min-w-0 flex-1 basis-56">
        <Tag className={clsx("wrap-anywhere font-semibold tracking-tight", Tag === "h1" ? "text-xl" : "text-base")}>
          {title}
        </Tag>
        {description && <p className="mt-1 max-w-prose text-muted">{description}</p>}
      </div>
      {action && <div className="flex flex-wrap items-center gap-2">{action}</div>}
    </div>
  );
}

/** A page's one `h1`. The editor's frame has its own, so its tabs start with a `Section`. */
export function PageHeader(props: Heading) {
  return <Header as="h1" {...props} />;
}

type SectionProps = Heading & { id?: string; className?: string; children?: ReactNode };

export function Section({ id, className, children, ...heading }: SectionProps) {
  return (
    <section id={id} className={clsx("space-y-4 [section+&]:border-t [section+&]:pt-8", className)}>
      <Header as="h2" {...heading} />
      {children}
    </section>
  );
}

/** The column that a page's content sits in. The editor's frame already gives its tabs one. */
export function PageBody({ children }: { children: ReactNode }) {
  return <div className="@container mx-auto w-full max-w-4xl space-y-8 px-4 py-6 sm:px-8 sm:py-8">{children}</div>;
}
