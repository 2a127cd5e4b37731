type Client = { name: string; file?: string; needsNode?: boolean; setup(url: string, authorization: string): string };

const json = (value: object) => JSON.stringify(value, null, 2);

/** What each client is given: the contents of its `file`, or else a command. */
export const clients: Client[] = [
  {
    name: "Claude Code",
    setup: (url, authorization) =>
      `claude mcp add --transport http cauce ${url} --header "Authorization: ${authorization}"`,
  },
  {
    name: "Claude Desktop",
    needsNode: true,
    file: "claude_desktop_config.json",
    setup(url, authorization) {
      // Claude Desktop's file can only start local programs, hence `mcp-remote`. The header's value goes in a variable
      // because on Windows it splits arguments at spaces.
      const args = ["-y", "mcp-remote", url, "--header", `Authorization:\${CAUCE_AUTH}`];
      if (url.startsWith("http:")) args.push("--allow-http");
      return json({ mcpServers: { cauce: { command: "npx", args, env: { CAUCE_AUTH: authorization } } } });
    },
  },
  {
    name: "Cursor",
    file: "~/.cursor/mcp.json",
    setup: (url, Authorization) => json({ mcpServers: { cauce: { url, headers: { Authorization } } } }),
  },
  {
    name: "VS Code",
    file: "mcp.json (MCP: Open User Configuration)",
    setup: (url, Authorization) => json({ servers: { cauce: { type: "http", url, headers: { Authorization } } } }),
  },
  {
    name: "Codex",
    file: "~/.codex/config.toml",
    setup: (url, authorization) =>
      `[mcp_servers.cauce]\nurl = "${url}"\nhttp_headers = { Authorization = "${authorization}" }`,
  },
];
