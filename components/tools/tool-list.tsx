import clsx from "clsx";
import { ChevronRight, ClipboardList, Plus, Wrench } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem, useProblems } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { LapsedConnections } from "@/components/settings/connections/reconnect";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { FieldError } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { useListSearch } from "@/components/ui/use-list-search";
import { isRemote, type Tool } from "@/lib/definition/schema/tool";
import { GuardBadge } from "./guards";
import type { Source } from "./import/choices";
import { ImportDialog } from "./import/import-dialog";
import { ImportMenu } from "./import/import-menu";
import { NamingDialog } from "./naming-dialog";
import { useToolIds } from "./tool-id";
import { toolHref, toolName } from "./use-tool";

function Row({ tool, index }: { tool: Tool; index: number }) {
  const ui = useMessages("ui");
  const { kind } = useMessages("records").tool;
  const { agentId } = useDraft();
  const problems = useProblems(`tools.${index}`).length;
  return (
    <li className="group">
      <Link
        href={toolHref(agentId, tool.id)}
        className="flex items-center gap-3 p-3 hover:bg-subtle group-first:rounded-t-lg group-last:rounded-b-lg"
      >
        <span className="min-w-0 flex-1 space-y-1">
          <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="wrap-anywhere font-medium">{toolName(tool)}</span>
            <GuardBadge tool={tool} />
            {problems > 0 && <Badge tone="danger">{ui.problems({ count: problems })}</Badge>}
          </span>
          <span className={clsx("block truncate text-muted text-xs", isRemote(tool) && "font-mono")}>
            {isRemote(tool) ? `${tool.kind === "http" ? tool.method : "MCP"} ${tool.url}` : kind}
          </span>
        </span>
        <ChevronRight className="size-4 shrink-0 text-muted" />
      </Link>
    </li>
  );
}

export function ToolList() {
  const t = useMessages("tools");
  const router = useRouter();
  const { agentId, draft, addItem } = useDraft();
  const ids = useToolIds();
  const { search } = useMessages("instructions").tools;
  const { found, box } = useListSearch(search, draft.tools, (tool) => [
    tool.id,
    tool.label,
    tool.description,
    isRemote(tool) ? tool.url : "",
  ]);
  const [adding, setAdding] = useState<"http" | "record">();
  const ofRecords = useMessages("records").tool;
  const naming = adding === "record" ? ofRecords : t;
  const [importing, setImporting] = useState<Source>();

  function add(label: string, id: string) {
    const parameters = { type: "object", properties: {}, additionalProperties: false } as const;
    const blank = { id, label, description: "", parameters };
    addItem(
      "tools",
      adding === "record" ? { ...blank, kind: "record" } : { ...blank, kind: "http", method: "GET", url: "" },
    );
    router.push(toolHref(agentId, id));
  }

  const actions = (
    <div className="flex flex-wrap justify-center gap-2">
      <ImportMenu onPick={setImporting} />
      <Button icon={ClipboardList} onClick={() => setAdding("record")}>
        {ofRecords.add}
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setAdding("http")}>
        {t.add}
      </Button>
    </div>
  );
  return (
    <Section title={t.title} description={t.intro} action={draft.tools.length > 0 && actions}>
      <LapsedConnections tools={draft.tools} />
      {box}
      {draft.tools.length === 0 ? (
        <EmptyState icon={Wrench} title={t.emptyTitle} description={t.empty} action={actions}>
          <ol className="panel list-decimal space-y-1 py-3 pr-3 pl-8 text-left text-[13px]">
            {t.example.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </EmptyState>
      ) : (
        <ul className="panel divide-y empty:hidden">
          {found.map((tool) => (
            <Row key={tool.id} tool={tool} index={draft.tools.indexOf(tool)} />
          ))}
        </ul>
      )}
      <FieldError message={useProblem("tools", { exact: true })} />
      {importing && <ImportDialog source={importing} onClose={() => setImporting(undefined)} />}
      {adding && (
        <NamingDialog
          title={naming.add}
          label={{ label: t.label, hint: naming.labelHint, example: naming.labelExample }}
          identifier={{ label: t.id, hint: t.idHint, ...ids }}
          onAdd={add}
          onClose={() => setAdding(undefined)}
        />
      )}
    </Section>
  );
}
