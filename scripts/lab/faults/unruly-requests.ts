import { once } from "node:events";
import { connect } from "node:net";

const MEGABYTE = `100000\r\n${" ".repeat(2 ** 20)}\r\n`;

/** Each is a head's last lines and what follows, which is sent for as long as the server has not answered. */
const kinds = {
  oversized: { status: 413, head: "content-length: 5000000000\r\n\r\n", body: [] },
  endless: { status: 413, head: "transfer-encoding: chunked\r\n\r\n", body: Array<string>(200).fill(MEGABYTE) },
  nested: { status: 400, head: "content-length: 120000\r\n\r\n", body: ["[".repeat(60_000), "]".repeat(60_000)] },
  "slow body": { status: 408, head: "content-length: 100\r\n\r\n", body: ["{"] },
  "slow headers": { status: 408, head: "", body: [] },
};

async function send(port: number, { head, body }: { head: string; body: string[] }) {
  const started = performance.now();
  const socket = connect(port, "127.0.0.1");
  const answer = once(socket, "data").finally(() => socket.destroy());
  socket.write(`POST /api/v1/chat/visitors HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-type: application/json\r\n${head}`);
  for (const piece of body)
    if (!socket.destroyed) await Promise.race([answer, new Promise((sent) => socket.write(piece, sent))]);
  const status = Number(String(await answer).split(" ")[1]);
  return { status, ms: performance.now() - started };
}

/** Sends `count` of every kind at once, to a route that needs no credential. */
export function sendUnrulyRequests(serverUrl: string, count: number) {
  const port = Number(new URL(serverUrl).port);
  return Promise.all(
    Object.entries(kinds).map(async ([kind, request]) => {
      const answers = await Promise.all(Array.from({ length: count }, () => send(port, request)));
      const refused = answers.filter(({ status }) => status === request.status).length;
      return { kind, status: request.status, refused, slowestMs: Math.round(Math.max(...answers.map(({ ms }) => ms))) };
    }),
  );
}
