import { groupsOf } from "@/lib/platform/groups-of";

type Numeric<Row> = { [Field in keyof Row]: Row[Field] extends number ? Field : never }[keyof Row];

export const sumOf = <Row>(rows: Row[], field: Numeric<Row>): number =>
  rows.reduce((sum, row) => sum + (row[field] as number), 0);

/** One row for each key, with the sum of their counts and the last one's other fields. The commonest comes first. */
export const ranked = <Row extends { count: number }>(rows: Row[], keyOf: (row: Row) => string): Row[] =>
  groupsOf(rows, keyOf)
    .map((group) => ({ ...group[0], ...group.at(-1), count: group.reduce((sum, { count }) => sum + count, 0) }))
    .sort((a, b) => b.count - a.count || keyOf(a).localeCompare(keyOf(b), "en"));
