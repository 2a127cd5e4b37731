import { useState } from "react";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { type Side, VersionDiff } from "./version-diff";

export type Sides = { from: Side; to: Side };

export function CompareDialog({ initial, onClose }: { initial: Sides; onClose: () => void }) {
  const t = useMessages("versions");
  const live = useDraftStore().saved.publishedVersion ?? 0;
  const [sides, setSides] = useState(initial);
  const numbers = Array.from({ length: live }, (_, index) => live - index);
  return (
    <Dialog open size="lg" onOpenChange={onClose} title={t.compare.title}>
      <div className="grid gap-3 sm:grid-cols-2">
        {(["from", "to"] as const).map((name) => (
          <Field key={name} label={t.compare[name]}>
            <Select
              value={sides[name]}
              onChange={({ target: { value } }) =>
                setSides({ ...sides, [name]: value === "draft" ? value : Number(value) })
              }
            >
              <option value="draft">{t.compare.draft}</option>
              {numbers.map((version) => (
                <option key={version} value={version}>
                  {t.version({ version })}
                  {version === live && ` · ${t.live}`}
                </option>
              ))}
              {name === "from" && <option value={0}>{t.compare.empty}</option>}
            </Select>
          </Field>
        ))}
      </div>
      <VersionDiff {...sides} />
    </Dialog>
  );
}
