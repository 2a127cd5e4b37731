import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { Field, FieldError } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { MAX_TOOLS, type Tool, urlOf, writes } from "@/lib/definition/schema/tool";
import { wordsOf } from "@/lib/language/text";
import type { Candidate, Offer } from "@/lib/tools/sources/offer";
import { isUsable, type StepProps, type Usable } from "./choices";

type RowProps = { candidate: Candidate; isPicked: boolean; onPick: (isPicked: boolean) => void };

function Row({ candidate: { source, label, tool, reason }, isPicked, onPick }: RowProps) {
  const t = useMessages("toolsImport");
  const isSame = (other: Tool) => other.id === tool?.id && other.kind === tool.kind && urlOf(other).includes(tool.url);
  const isPresent = useDraft().draft.tools.some(isSame);
  return (
    <li className="flex flex-wrap items-start gap-x-3 gap-y-1 px-3 py-2">
      <Checkbox
        className="flex-1 basis-56"
        label={label}
        hint={
          <>
            <code className="wrap-anywhere text-xs">{source}</code>
            <span className="wrap-anywhere block">{reason}</span>
          </>
        }
        disabled={!tool}
        checked={isPicked}
        onCheckedChange={onPick}
      />
      <span className="flex gap-1 pt-0.5 pl-6.5">
        {isPresent && <Badge tone="accent">{t.present}</Badge>}
        {tool && writes(tool) ? <Badge tone="warning">{t.writes}</Badge> : <Badge>{tool ? t.reads : t.unusable}</Badge>}
      </span>
    </li>
  );
}

type Props = StepProps & { offer: Offer; picked: Usable[]; onBack: () => void; onNext: () => void };

export function PickStep({ offer, picked, choices, onChange, onClose, onBack, onNext }: Props) {
  const t = useMessages("toolsImport");
  const room = MAX_TOOLS - useDraft().draft.tools.length;
  const [search, setSearch] = useState("");
  const [wasSent, setWasSent] = useState(false);

  const shown = offer.candidates.filter(({ label, source, tool }) => {
    const text = wordsOf(`${label} ${source} ${tool?.id ?? ""}`).join(" ");
    return wordsOf(search).every((word) => text.includes(word));
  });
  const usable = shown.filter(isUsable).map(({ source }) => source);
  const pick = (sources: string[], isPicked: boolean) =>
    onChange({ picked: [...choices.picked.filter((one) => !sources.includes(one)), ...(isPicked ? sources : [])] });

  function refusal() {
    if (picked.length > room) return t.tooMany({ room });
    if (new Set(picked.map(({ servers }) => servers[0])).size > 1) return t.mixedServers;
    return picked.length === 0 ? t.chooseOne : undefined;
  }

  return (
    <Dialog
      open
      size="lg"
      title={offer.title ? `${t.chooseTitle} · ${offer.title}` : t.chooseTitle}
      description={t.chooseIntro}
      onOpenChange={onClose}
      footer={
        <>
          <div className="mr-auto self-center">
            <FieldError message={wasSent || picked.length > 0 ? refusal() : undefined} />
          </div>
          <Button onClick={onBack}>{t.back}</Button>
          <Button variant="primary" onClick={() => (refusal() ? setWasSent(true) : onNext())}>
            {t.next}
          </Button>
        </>
      }
    >
      <Field label={t.search} hideLabel>
        <Input type="search" placeholder={t.search} value={search} onChange={({ target }) => setSearch(target.value)} />
      </Field>
      <div className="flex items-center justify-between gap-3 px-3">
        <Checkbox
          label={t.all}
          disabled={usable.length === 0}
          checked={usable.length > 0 && usable.every((source) => choices.picked.includes(source))}
          onCheckedChange={(isPicked) => pick(usable, isPicked)}
        />
        <span aria-live="polite" className="text-[13px] text-muted">
          {t.selected({ count: picked.length })}
        </span>
      </div>
      <ul className="panel divide-y empty:hidden">
        {shown.map((candidate) => (
          <Row
            key={candidate.source}
            candidate={candidate}
            isPicked={choices.picked.includes(candidate.source)}
            onPick={(isPicked) => pick([candidate.source], isPicked)}
          />
        ))}
      </ul>
      {shown.length === 0 && (
        <p className="py-6 text-center text-muted">{offer.candidates.length > 0 ? t.noMatch : t.noTools}</p>
      )}
    </Dialog>
  );
}
