import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export type Listening = { url: string; port: number; close(): Promise<void> };

/** A real HTTP server on a free loopback port. */
export async function listen(listener: RequestListener): Promise<Listening> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  // Longer than any test: a client that reuses a connection just as it times out would fail at random.
  server.keepAliveTimeout = 600_000;
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
