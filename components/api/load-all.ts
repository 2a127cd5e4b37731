import type { Page } from "@/lib/protocol/conversation";
import { api } from "./api";

/** Every page of a list. */
export async function loadAll<Item>(path: string, cursor = ""): Promise<Item[]> {
  const { data, nextCursor } = await api.get<Page<Item>>(`${path}?limit=200&cursor=${encodeURIComponent(cursor)}`);
  return nextCursor ? [...data, ...(await loadAll<Item>(path, nextCursor))] : data;
}
