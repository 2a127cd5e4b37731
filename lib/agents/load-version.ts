import { and, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { versions } from "@/db/schema/agents";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { singleton } from "@/lib/platform/singleton";

const MAX_CACHED_CHARACTERS = 64 * 1024 * 1024;

const cache = () =>
  singleton(
    "versions",
    () =>
      new LRUCache<string, Definition>({
        max: 2000,
        maxSize: MAX_CACHED_CHARACTERS,
        sizeCalculation: (definition) => JSON.stringify(definition).length,
      }),
  );

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

export async function loadVersionRow(agentId: string, number: number, database: Database = db()) {
  const [row] = await database
    .select()
    .from(versions)
    .where(and(eq(versions.agentId, agentId), eq(versions.number, number)));
  if (!row) throw notFound(texts.agents.theVersion({ number }));
  return row;
}

/** Every conversation shares the one copy, so it is frozen. Inside a transaction, pass its handle. */
export async function loadVersion(agentId: string, number: number, database: Database = db()): Promise<Definition> {
  const key = `${agentId}/${number}`;
  const definition = cache().get(key) ?? deepFreeze((await loadVersionRow(agentId, number, database)).definition);
  if (!cache().has(key)) cache().set(key, definition);
  return definition;
}

/** An agent created again under a fixed id starts from version 1 again. */
export function forgetVersions(agentId: string): void {
  for (const key of [...cache().keys()]) if (key.startsWith(`${agentId}/`)) cache().delete(key);
}
