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

type Props<Row> = {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
  /** On a phone each row becomes a block, for names and addresses that a narrow column would chop up. */
  stacked?: boolean;
};

const stack = {
  row: "max-sm:grid max-sm:grid-cols-[minmax(0,1fr)_auto] max-sm:items-center max-sm:gap-x-2 max-sm:p-3 max-sm:first:border-t-0",
  title: "max-sm:p-0",
  buttons: "max-sm:col-start-2 max-sm:row-start-1 max-sm:w-auto max-sm:p-0",
  detail:
    "max-sm:col-span-2 max-sm:flex max-sm:w-auto max-sm:flex-wrap max-sm:items-center max-sm:gap-x-2 max-sm:px-0 max-sm:pt-1.5 max-sm:pb-0 max-sm:before:text-[13px] max-sm:before:text-muted max-sm:before:content-[attr(data-header)]",
};

export function Table<Row>({ label, columns, rows, rowKey, stacked }: Props<Row>) {
  return (
    <div className="panel relative overflow-x-auto">
      <table aria-label={label} className="w-full text-left">
        <thead className={clsx("bg-canvas text-muted text-xs", stacked && "max-sm:sr-only")}>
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
            <tr key={rowKey(row)} className={clsx("border-t", stacked && stack.row)}>
              {columns.map(({ header, hideHeader, cell, className }, index) => (
                <td
                  key={header}
                  data-header={header}
                  className={clsx(
                    "px-3 py-2.5",
                    stacked && (index === 0 ? stack.title : hideHeader ? stack.buttons : stack.detail),
                    className,
                  )}
                >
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
