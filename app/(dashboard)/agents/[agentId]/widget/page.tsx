import { WidgetTab } from "@/components/appearance/widget-tab";
import { settings } from "@/lib/platform/settings";

export default function WidgetPage() {
  return <WidgetTab serverUrl={settings().url} />;
}
