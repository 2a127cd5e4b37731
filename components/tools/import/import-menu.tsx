import { Download, FileJson, Server } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import type { Source } from "./choices";

export function ImportMenu({ onPick }: { onPick: (source: Source) => void }) {
  const t = useMessages("toolsImport");
  return (
    <Menu trigger={<Button icon={Download}>{t.import}</Button>}>
      <MenuItem icon={FileJson} onSelect={() => onPick("openapi")}>
        {t.openapi}
      </MenuItem>
      <MenuItem icon={Server} onSelect={() => onPick("mcp")}>
        {t.mcp}
      </MenuItem>
    </Menu>
  );
}
