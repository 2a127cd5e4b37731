import { Plus } from "lucide-react";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Checkbox } from "@/components/ui/checkbox";
import { FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { writes } from "@/lib/definition/schema/tool";
import { wordsOf } from "@/lib/language/text";

const SEARCH_FROM = 9;

type Props = { chosen: string[]; path: string; onChange: (tools: string[]) => void };

export function ToolPicker({ chosen, path, onChange }: Props) {
  const t = useMessages("instructions").tools;
  const { agentId, draft } = useDraft();
  const [search, setSearch] = useState("");
  const found = draft.tools.filter(({ id, label = "", description }) => {
    const text = wordsOf(`${id} ${label} ${description}`).join(" ");
    return chosen.includes(id) || wordsOf(search).every((word) => text.includes(word));
  });
  const missing = chosen.filter((id) => !draft.tools.some((tool) => tool.id === id));
  const box = (id: string) => ({
    checked: chosen.includes(id),
    onCheckedChange: (checked: boolean) => onChange(checked ? [...chosen, id] : chosen.filter((other) => other !== id)),
  });
  const create = (
    <ButtonLink size="sm" icon={Plus} href={`/agents/${agentId}/tools`}>
      {t.create}
    </ButtonLink>
  );

  return (
    <FieldGroup hideLabel label={t.title} error={useProblem(path)}>
      <div className="space-y-2">
        {draft.tools.length === 0 && <Callout action={create}>{t.none}</Callout>}
        {draft.tools.length >= SEARCH_FROM && (
          <Input
            type="search"
            aria-label={t.search}
            placeholder={t.search}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        <div className="panel relative max-h-96 divide-y overflow-y-auto empty:hidden">
          {missing.map((id) => (
            <Checkbox key={id} className="px-3 py-2 text-danger" label={t.missing({ id })} {...box(id)} />
          ))}
          {found.map((tool) => (
            <div key={tool.id} className="flex items-start gap-2 px-3 py-2">
              <Checkbox
                className="flex-1"
                label={tool.label || tool.id}
                hint={tool.description && <span className="line-clamp-1">{tool.description}</span>}
                {...box(tool.id)}
              />
              {writes(tool) && <Badge className="mt-0.5">{t.writes}</Badge>}
            </div>
          ))}
        </div>
      </div>
    </FieldGroup>
  );
}
