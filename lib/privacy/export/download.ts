import { setImmediate } from "node:timers/promises";
import Papa from "papaparse";
import { log } from "@/lib/platform/log";
import type { ExportQuery, Place } from "./export-query";

type Layout = Pick<ExportQuery, "format" | "delimiter">;

type Cell = string | number | null | undefined;

type Export<Item, Column extends string = string> = {
  name: string;
  /** The next few items and where they end, or nothing at the end. */
  read(last?: Place): Promise<{ items: Item[]; last: Place } | undefined>;
  columns: Column[];
  toRows(item: Item): Record<NoInfer<Column>, Cell>[];
};

/** The library's own pattern lets a formula through when a second line follows it. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

async function* batches<Item>({ read }: Export<Item>) {
  for (let batch = await read(); batch; batch = await read(batch.last)) {
    if (batch.items.length > 0) yield batch.items;
    // The embedded database never yields to the event loop, so yield here or chat would wait for the whole file.
    await setImmediate();
  }
}

async function* csv<Item>(source: Export<Item>, query: Layout) {
  const delimiter = query.delimiter === "comma" ? "," : ";";
  const lines = (rows: Cell[][]) => `${Papa.unparse(rows, { delimiter, quotes: true, escapeFormulae: FORMULA })}\r\n`;
  // Without the byte order mark, Excel garbles accents.
  yield Papa.BYTE_ORDER_MARK + lines([source.columns]);
  for await (const items of batches(source)) {
    const rows = items.flatMap(source.toRows).map((row) => source.columns.map((column) => row[column]));
    if (rows.length > 0) yield lines(rows);
  }
}

async function* json<Item>(source: Export<Item>) {
  yield "[";
  let separator = "\n";
  for await (const items of batches(source)) {
    yield separator + items.map((item) => JSON.stringify(item)).join(",\n");
    separator = ",\n";
  }
  yield "\n]\n";
}

const mediaTypes = { csv: "text/csv; charset=utf-8", json: "application/json; charset=utf-8", zip: "application/zip" };

/** Reads a chunk only when the client has taken the one before, and holds no connection in between. */
export function sendFile(
  name: string,
  format: keyof typeof mediaTypes,
  chunks: AsyncIterator<string | Uint8Array>,
): Response {
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await chunks.next().catch((err) => {
        log().error({ err }, "an export failed");
        // Cuts the connection, so that half a file cannot pass for a whole one.
        throw new Error("The export failed.");
      });
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
    },
  });
  const day = new Date().toISOString().slice(0, 10);
  return new Response(body, {
    headers: {
      "content-type": mediaTypes[format],
      "content-disposition": `attachment; filename="${name}-${day}.${format}"`,
      "cache-control": "no-store",
    },
  });
}

export function download<Item, Column extends string>(source: Export<Item, Column>, query: Layout): Response {
  return sendFile(source.name, query.format, query.format === "csv" ? csv(source, query) : json(source));
}
