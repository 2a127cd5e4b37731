import { McpSettings } from "@/components/settings/mcp/mcp";
import { settings } from "@/lib/platform/settings";

export default function McpPage() {
  return <McpSettings url={`${settings().url}/api/mcp`} />;
}
