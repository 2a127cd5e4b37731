import { setTimeout as pause } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Locked } from "@/db/schema/conversations";
import { changes } from "@/lib/conversations/live/changes";
import { typing } from "@/lib/conversations/live/typing";
import { AppError } from "@/lib/platform/errors";
import { openEventStream } from "@/lib/platform/http/event-stream";
import type { Actor } from "@/lib/workspaces/actor";

/** Changes that come faster than this are sent together. */
const BATCH_MS = 300;
const RECHECK_MS = 20_000;

/**
 * Streams the ids of the conversations that change, which the browser then reads through the usual routes.
 * `change` with no ids means that anything may have. `ended` means that the caller has lost access.
 */
export function followInbox({ workspaceId }: Actor, identifyAgain: () => Promise<Actor>): Response {
  const stream = openEventStream();
  const send = (event: string, data: object) => stream.send({ event, data: JSON.stringify(data) });
  const changed = new Set<string | undefined>();
  let isFlushing = false;

  async function requireAccess() {
    try {
      if ((await identifyAgain()).workspaceId === workspaceId) return;
      send("ended", {});
    } catch (error) {
      // After any other failure the browser reconnects.
      if (error instanceof AppError && ["unauthorized", "forbidden"].includes(error.code)) send("ended", {});
    }
    stream.close();
  }

  async function flush() {
    isFlushing = true;
    while (changed.size > 0 && !stream.closed.aborted) {
      const ids = [...changed];
      changed.clear();
      await requireAccess();
      send("change", ids.includes(undefined) ? {} : { ids });
      await pause(BATCH_MS);
    }
    isFlushing = false;
  }

  changes.follow(workspaceId, stream.closed, (change) => {
    changed.add(change?.conversationId);
    if (!isFlushing) void flush();
  });
  typing.follow(workspaceId, stream.closed, (notice) => {
    if (notice?.who === "customer") send("typing", { id: notice.conversationId });
  });
  const recheck = setInterval(requireAccess, RECHECK_MS).unref();
  stream.closed.addEventListener("abort", () => clearInterval(recheck));
  send("change", {});
  return stream.response;
}

/** Announces, on commit, a change that leaves the conversation's own row as it was. */
export async function tellTeam({ tx, row }: Locked): Promise<void> {
  const change = { workspaceId: row.workspaceId, conversationId: row.id, epoch: row.epoch };
  await tx.execute(sql`select ${changes.notify(change)}`);
}
