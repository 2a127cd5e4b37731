import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { z } from "zod";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { useSamples } from "@/components/cards/use-samples";
import { useDraft } from "@/components/editor/use-draft";
import { useKept } from "@/components/editor/use-kept";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { TestRecord } from "@/components/records/test-record";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { revealResult } from "@/components/ui/reveal";
import { Section } from "@/components/ui/section";
import type { TrialResult } from "@/lib/agents/try-tool";
import { isRemote, writes } from "@/lib/definition/schema/tool";
import { useTool, useToolWords } from "../use-tool";
import { ResultValue } from "./result-value";
import { inputsOf, trialOf } from "./trial";
import { TrialField } from "./trial-field";

const textsSchema = z.record(z.string(), z.string()).catch({});

const tones = { success: "success", error: "danger", unknown: "warning" } as const;

function Outcome({ result }: { result: TrialResult }) {
  const t = useToolWords().trial;
  const format = useFormat();
  const { tool } = useTool();
  const { tried } = useMessages("records");
  if (tool.kind === "record") return <TestRecord ref={revealResult} title={tried} fields={result.fields ?? []} />;
  return (
    <div ref={revealResult} className="scroll-mb-4 space-y-3">
      <Callout tone={tones[result.status]} title={t.outcomes[result.status]}>
        {result.status === "success" ? t.took({ ms: format.number(result.ms) }) : result.message}
      </Callout>
      {"body" in result && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        <section aria-label={t.answer} tabIndex={0} className="panel max-h-96 overflow-auto p-3 text-[13px]">
          <ResultValue value={result.body} />
        </section>
      )}
    </div>
  );
}

export function TryTool() {
  const t = useToolWords().trial;
  const { draft, perform } = useDraft();
  const { tool, route } = useTool();
  const [texts, setTexts] = useKept(`trial-${tool.id}`, textsSchema);
  const client = useQueryClient();
  const { keep } = useSamples();
  const inputs = inputsOf(tool, draft);
  const trial = useMutation({
    async mutationFn() {
      // Save pending edits first. The call itself runs outside the queue, so that a slow tool does not hold up later
      // edits.
      await perform(async () => undefined);
      return api.post<TrialResult>(`${route}/try`, trialOf(inputs, texts));
    },
    onSuccess: (result) => result.status === "success" && keep(tool.id, result.body),
    // The call may have found that a connection has lapsed.
    onSettled: () => void client.invalidateQueries({ queryKey: ["settings", "/secrets"] }),
  });
  const fields = inputs.map((input) => ({
    input,
    key: input.path.join("."),
    error: issueAt(trial.error, input.path.join(".")),
  }));
  return (
    <Section title={t.title} description={t.intro}>
      <form
        noValidate
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          trial.mutate();
        }}
      >
        <div className="grid @lg:grid-cols-2 gap-4 empty:hidden">
          {fields.map(({ key, ...field }) => (
            <TrialField
              key={key}
              {...field}
              value={texts[key] ?? ""}
              onChange={(text) => setTexts({ ...texts, [key]: text })}
            />
          ))}
        </div>
        {isRemote(tool) && writes(tool) && <Callout tone="warning">{t.reallyWrites}</Callout>}
        <Button type="submit" icon={Play} loading={trial.isPending}>
          {t.run}
        </Button>
      </form>
      <div aria-live="polite" className="space-y-3">
        {trial.error && !fields.some(({ error }) => error) && <Callout tone="danger">{trial.error.message}</Callout>}
        {trial.data && <Outcome result={trial.data} />}
      </div>
    </Section>
  );
}
