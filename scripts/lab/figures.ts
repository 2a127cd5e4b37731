import { cpus, loadavg, totalmem } from "node:os";

/** The value that `share` of the values do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]) => percentile(values, 0.5);

export const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(" | ")} |`);

export function printHeader(title: string, ...columns: string[]): void {
  console.log(`\n${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => "---"));
}

export const verdict = (target: string | number, met: boolean) => `${target}, ${met ? "met" : "missed"}`;

export const describeMachine = () =>
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}, ` +
  `load average ${loadavg()[0]?.toFixed(1)}`;
