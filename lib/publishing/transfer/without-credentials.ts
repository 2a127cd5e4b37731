import { mapValues } from "@/lib/definition/fields";
import { unusedName } from "@/lib/definition/identifier";
import { isRemote, type RemoteTool, type Tool } from "@/lib/definition/schema/tool";
import { plainText } from "@/lib/language/text";
import { isCredential } from "./is-credential";

const SCHEME = /^(bearer|basic|token) +/i;

/**
 * A stored secret is never in a definition, but a key can be typed straight into a tool. Each such value becomes a
 * reference to a secret, which publishing then asks the importer for.
 */
export function withoutCredentials(tools: Tool[]): Tool[] {
  const taken = new Set(JSON.stringify(tools).match(/(?<=secrets\.)[\w-]+/g));
  const names = new Map<string, string>();

  function hide(name: string, value: string, place: "query" | "header"): string {
    const scheme = SCHEME.exec(value)?.[0] ?? "";
    const literal = value.slice(scheme.length).trim();
    if (!literal || literal.includes("{{") || !isCredential(name, literal, place)) return value;
    if (!names.has(literal)) {
      const base = plainText(name)
        .toUpperCase()
        .replace(/\W+/g, "_")
        .slice(-50)
        .replace(/^[^A-Z]+/, "");
      const free = unusedName(base, [...taken]);
      taken.add(free);
      names.set(literal, free);
    }
    return `${scheme}{{secrets.${names.get(literal)}}}`;
  }

  const cleaned = (tool: RemoteTool) => ({
    ...tool,
    url: tool.url
      .replace(/^(\s*https?:\/\/)[^/?#]*@/i, "$1")
      .replace(
        /(?<=[?&])([^=&#?]+)=([^&#]*)/g,
        (_, name: string, value: string) => `${name}=${hide(name, value, "query")}`,
      ),
    ...(tool.headers && {
      headers: mapValues(tool.headers, (value, name) => hide(name, value, "header")),
    }),
  });
  return tools.map((tool) => (isRemote(tool) ? cleaned(tool) : tool));
}
