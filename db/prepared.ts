import { type Column, getTableColumns, type SQL, sql, type Table } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { type Database, drizzleOptions } from "./connection";

type Values = Record<string, unknown>;
type Prepared<Result> = { execute(values: Values): Promise<Result> };

/**
 * For the queries that every turn makes by key. Writing the SQL takes Drizzle longer than running it, so `write` is
 * called once for each `shape`, and PostgreSQL plans it once a connection. Define it at the top of a module, with a
 * `slot` for each value. A filtered list is better planned for its own values.
 */
export function prepared<Result, Shape = void>(
  write: (database: Database, shape: Shape) => { prepare(name: string): Prepared<Result> },
) {
  const byDriver = new Map<unknown, Map<string, Prepared<Result>>>();
  return (database: Database, values: Values, shape: Shape): Promise<Result> => {
    const { constructor: driver, client } = database._.session as unknown as Values;
    const written = byDriver.get(driver) ?? new Map<string, Prepared<Result>>();
    const key = JSON.stringify([shape]);
    const query = written.get(key) ?? write(database, shape).prepare("prepared");
    byDriver.set(driver, written.set(key, query));
    // Drizzle ties a prepared query to the connection that wrote it, which is not this caller's transaction.
    return (Object.create(query, { client: { value: client } }) as typeof query).execute(values);
  };
}

/** Stands for the value of that name, which is converted as the column's are. A missing one is null. */
export function slot(name: string, column?: Column): SQL {
  const mapToDriverValue = (value: unknown = null) =>
    column && value !== null ? column.mapToDriverValue(value) : value;
  return sql.param(sql.placeholder(name), { mapToDriverValue }).getSQL();
}

/** A slot for each of these columns, under its own name. */
export function slots<Of extends Table, Name extends keyof Of["$inferSelect"] & string>(table: Of, names: Name[]) {
  const columns = getTableColumns(table);
  return Object.fromEntries(names.map((name) => [name, slot(name, columns[name])])) as Record<Name, SQL>;
}

const dialect = new PgDialect(drizzleOptions);

/** Takes a condition apart, for a query whose shape it is. `withSlots` puts the shape together again. */
export function splitCondition(condition: SQL): [values: Values, shape: string] {
  const { sql: text, params } = dialect.sqlToQuery(condition);
  return [{ ...params }, text];
}

export const withSlots = (shape: string): SQL =>
  sql.join(shape.split(/\$\d+/).flatMap((text, index) => [...(index ? [slot(String(index - 1))] : []), sql.raw(text)]));
