import { useMessages } from "@/components/i18n/use-messages";
import { Switch } from "@/components/ui/switch";

/** Whether a site's changes go live by themselves, with what that means either way. */
export function LiveSwitch({ checked, onChange }: { checked: boolean; onChange: (checked: boolean) => void }) {
  const t = useMessages("sources").live;
  return (
    <div>
      <Switch label={t.label} checked={checked} onCheckedChange={onChange} />
      <p className="pl-11 text-[13px] text-muted">{checked ? t.on : t.off}</p>
    </div>
  );
}
