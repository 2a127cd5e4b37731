import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { ApiError, issueAt } from "@/components/api/api-error";
import type { SampledCall } from "@/components/editor/template/step-scope";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { parameterTitle } from "@/components/tools/identifier";
import { inputsOf } from "@/components/tools/try/trial";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { TrialResult } from "@/lib/agents/try-tool";
import { writes } from "@/lib/definition/schema/tool";
import { asText, evaluate, type Values } from "@/lib/definition/template/render";
import { fieldPath, listsIn, type SampleList } from "./sample-lists";
import { useSampleScope, useSamples } from "./use-samples";

/** `{ "variables.user.id": "7" }` becomes `{ variables: { user: { id: "7" } } }`. */
function nest(entries: [string[], string][]): Values {
  const heads = new Set(entries.map(([[head = ""]]) => head));
  return Object.fromEntries(
    [...heads].map((head) => {
      const inner = entries
        .filter(([path]) => path[0] === head)
        .map(([path, value]): [string[], string] => [path.slice(1), value]);
      return [head, inner.find(([path]) => path.length === 0)?.[1] ?? nest(inner)];
    }),
  );
}

/** Calls a tool that only reads. Whatever the server says is missing becomes a box to fill in. `onLoaded` wants lists. */
export function SampleLoader({ tool, args, onLoaded }: SampledCall & { onLoaded?: (lists: SampleList[]) => void }) {
  const t = useMessages("cards").options;
  const { agentId, draft, flush } = useDraft();
  const { keep } = useSamples();
  const scope = useSampleScope();
  const [typed, setTyped] = useState<Record<string, string>>({});
  // What other samples hold, such as the customer's id, need not be typed.
  const suggested = inputsOf(tool, draft).map(({ path }) => {
    const [root, name = "", ...rest] = path;
    const value = root === "args" ? args?.[name] : evaluate(rest.reduce(fieldPath, name), scope);
    return [path.join("."), typeof value === "object" ? "" : asText(value)];
  });
  const given: Record<string, string> = { ...Object.fromEntries(suggested.filter(([, value]) => value)), ...typed };
  const load = useMutation({
    async mutationFn(values: Record<string, string>) {
      await flush();
      const filled = Object.entries(values).filter(([, value]) => value);
      const trial = nest(filled.map(([path, value]) => [path.split("."), value]));
      const result = await api.post<TrialResult>(`/agents/${agentId}/tools/${tool.id}/try`, trial);
      if (result.status !== "success") throw new Error(result.message);
      const lists = listsIn(tool.id, result.body);
      if (onLoaded && lists.length === 0) throw new Error(t.noLists);
      keep(tool.id, result.body);
      return lists;
    },
    onSuccess: onLoaded,
    onError(error) {
      const wanted = error instanceof ApiError ? error.issues.filter(({ path }) => path.includes(".")) : [];
      setTyped((now) => ({ ...Object.fromEntries(wanted.map(({ path }) => [path, given[path] ?? ""])), ...now }));
    },
  });
  const paths = Object.keys(given);

  if (writes(tool)) return <Callout>{t.writes}</Callout>;
  return (
    <>
      {paths.map((path) => {
        const name = path.replace(/^\w+\./, "");
        return (
          <Field
            key={path}
            label={path.startsWith("args.") ? parameterTitle(name, tool.parameters.properties?.[name]) : name}
            error={given[path] === load.variables?.[path] || !given[path] ? issueAt(load.error, path) : undefined}
          >
            <Input value={given[path]} onChange={(event) => setTyped({ ...typed, [path]: event.target.value })} />
          </Field>
        );
      })}
      <div>
        <Button size="sm" icon={Download} loading={load.isPending} onClick={() => load.mutate(given)}>
          {t.load}
        </Button>
        <p className="mt-1.5 text-[13px] text-muted">{t.loadHint}</p>
      </div>
      {load.error && !paths.some((path) => issueAt(load.error, path)) && (
        <Callout tone="danger">{load.error.message}</Callout>
      )}
    </>
  );
}
