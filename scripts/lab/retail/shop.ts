import { z } from "zod";
import { startToolServer } from "@/e2e/support/tool-server";
import { type HttpTool, parametersSchema } from "@/lib/definition/schema/tool";
import { settings } from "@/lib/platform/settings";
import type { Call, Db } from "./data";
import { isWrite, operations, perform } from "./operations";

/** The shop's API on loopback, which this process's tools are allowed to reach. */
export async function startShop(initial: Db) {
  const server = await startToolServer();
  settings().allowHosts.push(new URL(server.url).host);
  const tools = Object.entries(operations).map(([id, { description, input }]): HttpTool => {
    const { $schema: _, ...parameters } = z.toJSONSchema(input);
    const request = { method: "POST", url: `${server.url}/${id}`, readOnly: !isWrite(id) } as const;
    return { id, kind: "http", description, parameters: parametersSchema.parse(parameters), ...request };
  });

  /** Starts again from the initial database. `writes` lists every one that arrives, whether refused or not. */
  function open() {
    const day = { db: structuredClone(initial), writes: [] as Call[] };
    server.reset();
    server.respond(({ path, body }) => {
      const call = { name: path.slice(1), arguments: z.record(z.string(), z.unknown()).parse(body ?? {}) };
      if (isWrite(call.name)) day.writes.push(call);
      const answer = perform(day.db, call);
      return { ...answer, body: JSON.stringify(answer.body), headers: { "content-type": "application/json" } };
    });
    return day;
  }
  return { tools, open, close: server.close };
}

export type Shop = Awaited<ReturnType<typeof startShop>>;
