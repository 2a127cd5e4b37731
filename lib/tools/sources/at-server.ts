import type { Tool } from "@/lib/definition/schema/tool";

/** An offered tool at the server that the admin chose. The server's own query, if it has one, is kept. */
export function atServer<Kind extends Pick<Tool, "url">>(tool: Kind, server: string): Kind {
  const { origin, pathname, search } = new URL(server);
  const query = search.replace(/[{}]/g, encodeURIComponent);
  const path = tool.url ? pathname.replace(/\/$/, "") + tool.url : pathname;
  return { ...tool, url: origin + path + (path.includes("?") ? query.replace("?", "&") : query) };
}
