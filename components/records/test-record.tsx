import type { Ref } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { FieldList } from "./record-parts";

type Props = { title: string; fields: { label: string; text: string }[]; ref?: Ref<HTMLDivElement> };

/** What a record tool took in a test, as the team would have read it. */
export function TestRecord({ title, fields, ref }: Props) {
  const t = useMessages("records");
  return (
    <div ref={ref} className="scroll-mb-4">
      <Callout tone="success" title={title}>
        <div className="mt-1 space-y-2">
          <FieldList fields={fields.map((field, index) => ({ ...field, name: String(index) }))} clamped />
          <p className="text-muted">{t.onlyATest}</p>
        </div>
      </Callout>
    </div>
  );
}
