/**
 * Runs a query as a prepared statement, which PostgreSQL plans once a connection. For those that every turn makes by
 * key: a filtered list is better planned for its own values. The driver tells statements apart by their text.
 */
export function prepared<Result>(query: { prepare(name: string): { execute(): Promise<Result> } }): Promise<Result> {
  return query.prepare("prepared").execute();
}
