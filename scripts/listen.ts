import { once } from "node:events";
import type { Server } from "node:http";

/** Listens, or says which setting to change. */
export async function listenOrExplain(server: Server, { host, port }: { host: string; port: number }): Promise<void> {
  const notThisMachine = `HOST is "${host}", which is not an address of this machine. Use 127.0.0.1, or 0.0.0.0 for all.`;
  const explanations: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop the program that uses it, or set another PORT in .env.`,
    EACCES: `This user may not listen on port ${port}. Set a PORT above 1023 in .env.`,
    EADDRNOTAVAIL: notThisMachine,
    ENOTFOUND: notThisMachine,
    EAI_AGAIN: notThisMachine,
  };
  // Node lets 511 connections wait, and a crowd that arrives together, as after a restart, is larger.
  await once(server.listen({ port, host, backlog: 4096 }), "listening").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(explanations[cause.code ?? ""] ?? cause.message, { cause });
  });
}
