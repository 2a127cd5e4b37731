import type { ComponentProps } from "react";

const hrefOf = (id?: string) => (id ? `?item=${id}` : "?");

/** The whole draft is already here, so switching asks nothing of the server. */
export const showProcedure = (id?: string) => history.pushState(null, "", hrefOf(id));

/** A link within the Procedures tab. With no `id`, to the list. */
export function ProcedureLink({ id, ...props }: ComponentProps<"a">) {
  return (
    <a
      {...props}
      href={hrefOf(id)}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        showProcedure(id);
      }}
    />
  );
}
