import { useMutation } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { useSourceRequest } from "@/components/knowledge/sources/use-sources";
import { Option } from "@/components/simple/parts";
import { usePlainProblems } from "@/components/simple/problems";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { readAbilities } from "@/lib/onboarding/simple/abilities";
import { Screen, wide } from "./screen";
import { SiteStatus } from "./site-status";
import { type Proposal, showStep, useSite } from "./use-start";

export function PublishScreen({ proposal }: { proposal: Proposal }) {
  const t = useMessages("start").publish;
  const simple = useMessages("simple");
  const { store, draft } = useDraftStore();
  const site = useSite();
  const problems = usePlainProblems();
  const publish = useMutation({
    async mutationFn() {
      if (!(await store.flush())) throw new Error(simple.publish.unsaved);
      await store.perform(() => api.post("/start/publish"));
    },
  });
  const keepFresh = useSourceRequest((path, autoPublish: boolean) => api.patch(`${path}/${site?.id}`, { autoPublish }));
  const isEarly = proposal.isReading;
  const action = (
    <Button
      variant={isEarly ? "secondary" : "primary"}
      className={wide}
      // Only pages that go live by themselves can be left to arrive later.
      disabled={isEarly && !site?.autoPublish}
      loading={publish.isPending}
      onClick={() => publish.mutate()}
    >
      {isEarly && site?.autoPublish ? t.early : t.submit}
    </Button>
  );
  const does = [simple.does.answer, ...readAbilities(draft).map((one) => simple.does[one]), simple.does.handoff];
  const error = keepFresh.error ?? (problems.length === 0 && publish.error);
  return (
    <Screen step={4} title={t.title} description={t.description} action={action}>
      <SiteStatus isBrief />
      {problems.map(({ path, topic, message }) => (
        <Callout
          key={path}
          tone="warning"
          title={topic && simple[topic].title}
          action={
            <Button size="sm" onClick={() => showStep(topic === "knows" ? 1 : 2)}>
              {simple.publish.mend}
            </Button>
          }
        >
          {message}
        </Callout>
      ))}
      {error && <Callout tone="danger">{error.message}</Callout>}
      <div className="panel divide-y p-3">
        <div className="pb-3 last:pb-0">
          <p className="wrap-anywhere font-medium">{draft.name}</p>
          <p className="text-[13px] text-muted">{does.map(({ title }) => title).join(" · ")}</p>
        </div>
        {site && (
          <Option
            {...t.fresh}
            on={keepFresh.isPending ? keepFresh.variables : site.autoPublish}
            onSwitch={keepFresh.mutate}
          />
        )}
      </div>
    </Screen>
  );
}
