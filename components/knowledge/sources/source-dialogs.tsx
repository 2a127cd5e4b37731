import { useState } from "react";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { useDraft } from "@/components/editor/use-draft";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { leftOutOf } from "@/lib/definition/source-pages";
import { DEFAULT_PAGES, MAX_PAGES } from "@/lib/knowledge/sources/bounds";
import type { SourceView } from "@/lib/knowledge/sources/views";
import { LeftOutList } from "./left-out";
import { PageList } from "./page-list";
import { SourceProgress } from "./source-progress";
import { shortAddress, useSourceRequest } from "./use-sources";

type Props = { source: SourceView; onClose: () => void };

export function PagesDialog({ source, onClose }: Props) {
  const t = useMessages("sources").pages;
  const leftOut = leftOutOf(useDraft().draft, source.id).length;
  const [list, setList] = useState<"read" | "unread" | "leftOut">(
    source.pages > 0 ? "read" : source.unread > 0 ? "unread" : "leftOut",
  );
  const options = [
    { value: "read", label: t.read({ count: source.pages }) },
    { value: "unread", label: t.unread({ count: source.unread }), disabled: source.unread === 0 },
    { value: "leftOut", label: t.leftOut({ count: leftOut }), disabled: leftOut === 0 },
  ] as const;
  return (
    <Dialog
      open
      size="lg"
      onOpenChange={onClose}
      title={t.title({ site: shortAddress(source.url) })}
      description={t.hint}
    >
      <Segmented label={t.action} hideLabel options={options} value={list} onChange={setList} />
      <SourceProgress source={source} />
      {list === "leftOut" ? <LeftOutList source={source} /> : <PageList key={list} source={source} list={list} />}
    </Dialog>
  );
}

export function SettingsDialog({ source, onClose }: Props) {
  const t = useMessages("sources").settings;
  const format = useFormat();
  const [weekly, setWeekly] = useState(source.weekly);
  const [maxPages, setMaxPages] = useState(source.maxPages);
  const save = useSourceRequest((path) => api.patch(`${path}/${source.id}`, { weekly, maxPages }));
  const sizes = [...new Set([50, DEFAULT_PAGES, 500, 1000, MAX_PAGES, source.maxPages])].sort((a, b) => a - b);
  const footer = (
    <>
      <Button onClick={onClose}>{useMessages("ui").cancel}</Button>
      <Button type="submit" variant="primary" loading={save.isPending}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={shortAddress(source.url)}
      onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}
      footer={footer}
    >
      <Switch label={t.weekly} checked={weekly} onCheckedChange={setWeekly} />
      <Field label={t.maxPages} hint={t.maxPagesHint} error={issueAt(save.error, "maxPages") ?? save.error?.message}>
        <Select value={maxPages} onChange={({ target }) => setMaxPages(Number(target.value))}>
          {sizes.map((size) => (
            <option key={size} value={size}>
              {format.number(size)}
            </option>
          ))}
        </Select>
      </Field>
    </Dialog>
  );
}
