export const settingsMcp = {
  title: "Connect an assistant",
  description:
    "Through MCP, an AI assistant that you already use can configure this workspace's agents, test them and read their log. Its edits go to the draft.",
  client: "1. Choose your assistant",
  other: "Other",
  key: "2. Give it a key",
  keyHint: "An existing key works too. You can revoke either under API keys.",
  createKey: "Create key",
  keyReady: "The key is in the text below. Copy it now: it will not be shown again.",
  yourKey: "YOUR_KEY",
  run: "3. Run this in a terminal",
  addTo: "3. Add this to {file}",
  needsNode: "It connects through the mcp-remote bridge, which needs Node.js installed.",
  thenAsk: 'Restart the assistant and ask it: "List my Cauce agents".',
  address: "3. Add this server (streamable HTTP)",
  header: "4. Have it send this header",
  noOAuth: "Assistants that only sign in with OAuth cannot connect.",
  caution:
    "With the key, the assistant acts as an admin: it can read what customers wrote, and publish. Keep it asking for your approval before it uses a tool that changes something.",
} as const;
