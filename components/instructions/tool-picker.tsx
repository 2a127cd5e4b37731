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
import { useListSearch } from "@/components/ui/use-list-search";
import { writes } from "@/lib/definition/schema/tool";

type Props = { chosen: string[]; path: string; onChange: (tools: string[]) => void };

export function ToolPicker({ chosen, path, onChange }: Props) {
  const t = useMessages("instructions").tools;
  const { agentId, draft } = useDraft();
  // Among many tools its own go first. The order is set once, so that a row does not move when it is ticked.
  const [own] = useState(chosen);
  const search = useListSearch(t.search, draft.tools, ({ id, label, description }) => [id, label, description]);
  const found = draft.tools.filter((tool) => chosen.includes(tool.id) || search.found.includes(tool));
  if (search.box) found.sort((a, b) => Number(own.includes(b.id)) - Number(own.includes(a.id)));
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
        {search.box}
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
