import type { HttpTool } from "@/lib/definition/schema/tool";
import { settings } from "@/lib/server/settings";
import { singleton } from "@/lib/server/singleton";

export const demoApi = (origin: string) => `${origin}/api/demo/`;

/** The addresses that this server had when the demo's agents were created. */
export const seededOrigins = () => singleton("demo-origins", () => new Set<string>());

/** A published version cannot change, yet the port can, and each instance has its own. */
export function atCurrentDemoAddress(tool: HttpTool): HttpTool {
  const former = [...seededOrigins()].map(demoApi).find((prefix) => tool.url.startsWith(prefix));
  return former ? { ...tool, url: demoApi(settings().localUrl) + tool.url.slice(former.length) } : tool;
}
