import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export type Listening = { url: string; port: number; close(): Promise<void> };

/** A real HTTP server on loopback, by default on a free port. */
export async function listen(listener: RequestListener, wantedPort = 0): Promise<Listening> {
  const server = createServer(listener).listen({ port: wantedPort, host: "127.0.0.1", backlog: 4096 });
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

/** A free port below the range of outgoing connections, one of which could take it during a restart. */
export async function somePort(): Promise<number> {
  const port = randomInt(15_000, 32_000);
  const probe = createServer().listen(port, "127.0.0.1");
  return once(probe, "listening").then(() => once(probe.close(), "close").then(() => port), somePort);
}
