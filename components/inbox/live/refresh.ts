import type { QueryClient, QueryKey } from "@tanstack/react-query";
import { keys } from "../queries";

/** A read that is under way may have begun before the change, so it is awaited and then made again. */
async function readAgain(client: QueryClient, queryKey: QueryKey) {
  await client.refetchQueries({ queryKey, fetchStatus: "fetching" }, { cancelRefetch: false });
  await client.invalidateQueries({ queryKey }, { cancelRefetch: false });
}

/** Reads again the lists and these conversations, or all of them. */
export function refresh(client: QueryClient, ids?: string[]) {
  const changed = [keys.lists, ...(ids?.map(keys.conversation) ?? [keys.conversations])];
  return Promise.all(changed.map((queryKey) => readAgain(client, queryKey)));
}
