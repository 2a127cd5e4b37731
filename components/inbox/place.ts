import { usePathname, useSearchParams } from "next/navigation";
import { type MouseEvent, useSyncExternalStore } from "react";
import { type View, views } from "@/lib/inbox/vocabulary";

export const filterNames = [
  "agentId",
  "teamId",
  "channel",
  "cause",
  "reason",
  "tag",
  "satisfaction",
  "rating",
  "review",
] as const;
export type FilterName = (typeof filterNames)[number];

/** Where in the inbox a person is. All of it is in the address; an empty value means none. */
export type Place = { id: string; view: View; q: string } & Record<FilterName, string>;

export const noFilters = {
  agentId: "",
  teamId: "",
  channel: "",
  cause: "",
  reason: "",
  tag: "",
  satisfaction: "",
  rating: "",
  review: "",
};

export const queryOf = ({ id, ...query }: Place) =>
  new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();

function readPlace(pathname: string, search: URLSearchParams): Place {
  return {
    id: pathname.split("/")[2] ?? "",
    view: views.find((view) => view === search.get("view")) ?? "waiting",
    q: search.get("q") ?? "",
    ...noFilters,
    ...Object.fromEntries(filterNames.map((name) => [name, search.get(name) ?? ""])),
  };
}

const hrefOf = (place: Place) => `/inbox${place.id && `/${place.id}`}?${queryOf(place)}`;

/** For a callback that may run after the person has moved on. */
export const currentPlace = () => readPlace(location.pathname, new URLSearchParams(location.search));

const isInInbox = () => location.pathname.startsWith("/inbox");

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Through the History API, which Next follows without asking the server: moving through the queue is instant. */
export function go(change: Partial<Place>, how: "pushState" | "replaceState" = "pushState"): void {
  if (!isInInbox()) return;
  history[how](null, "", hrefOf({ ...currentPlace(), ...change }));
  for (const listener of listeners) listener();
}

/** From the address itself: Next follows it a moment later, and by then the next key has been pressed. */
export function usePlace(): Place {
  const routed = `${usePathname()}?${useSearchParams()}`;
  const address = () => (isInInbox() ? location.pathname + location.search : routed);
  const [pathname = "", ...search] = useSyncExternalStore(subscribe, address, () => routed).split("?");
  return readPlace(pathname, new URLSearchParams(search.join("?")));
}

/** The attributes of a link within the inbox, which can still be opened in another tab. */
export const linkFrom = (place: Place, change: Partial<Place>) => ({
  href: hrefOf({ ...place, ...change }),
  onClick(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(change);
  },
});
