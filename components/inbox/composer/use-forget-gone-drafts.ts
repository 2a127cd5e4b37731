import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useSignedIn } from "@/components/shell/use-me";
import { keys } from "../queries";
import { storageKey } from "../use-stored";
import { DRAFT_PREFIX } from "./use-reply-draft";

/** The most ids that the route takes in one request. */
const MAX_IDS = 1000;

async function forgetGone(prefix: string): Promise<null> {
  const drafted = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  if (drafted.length === 0) return null;
  const { ids } = await api.post<{ ids: string[] }>("/me/gone-conversations", { ids: drafted.slice(0, MAX_IDS) });
  for (const id of ids) localStorage.removeItem(prefix + id);
  if (ids.length > 0) dispatchEvent(new Event("storage"));
  return null;
}

/** An erasure cannot reach drafts in the browser, so this asks which conversations are gone and drops their drafts. */
export function useForgetGoneDrafts(): void {
  const prefix = storageKey(useSignedIn().user.id, DRAFT_PREFIX);
  useQuery({ queryKey: [...keys.lists, "gone-drafts"], queryFn: () => forgetGone(prefix) });
}
