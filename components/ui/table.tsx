import clsx from "clsx";
import type { ReactNode } from "react";

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For a column of buttons. */
  hideHeader?: boolean;
  /** `max-sm:hidden` drops a minor column on phones. */
  className?: string;
};

type Props<Row> = { label: string; columns: Column<Row>[]; rows: readonly Row[]; rowKey: (row: Row) => string };

export function Table<Row>({ label, columns, rows, rowKey }: Props<Row>) {
  return (
    <div className="panel relative overflow-x-auto">
      <table aria-label={label} className="w-full text-left">
        <thead className="bg-canvas text-muted text-xs">
          <tr>
            {columns.map(({ header, hideHeader, className }) => (
              <th key={header} scope="col" className={clsx("px-3 py-2 font-medium", className)}>
                <span className={hideHeader ? "sr-only" : undefined}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)} className="border-t">
              {columns.map(({ header, cell, className }) => (
                <td key={header} className={clsx("px-3 py-2.5", className)}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
