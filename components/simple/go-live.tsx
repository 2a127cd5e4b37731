import { useMutation } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { ApiError } from "@/components/api/api-error";
import { ProblemList } from "@/components/editor/publish/problem-list";
import { publishDraft } from "@/components/editor/publish/publish-draft";
import { revealProblem } from "@/components/editor/publish/reveal-problem";
import { TestResults } from "@/components/editor/publish/test-results";
import { useTestGate } from "@/components/editor/publish/use-test-gate";
import { useDraftStore } from "@/components/editor/use-draft";
import { useProblemsQuery } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import { agentHref } from "./mode";
import { usePlainProblems } from "./problems";

type Override = { reason: string };

/** `isUnproven` is when a critical test case has not passed. */
type Failure = { message: string; isUnproven: boolean };

/** Publishes in one press. A dialog opens only to say what is in the way. */
export function GoLive() {
  const t = useMessages("simple").publish;
  const { store, saved, waiting } = useDraftStore();
  const problems = useProblemsQuery();
  const [failure, setFailure] = useState<Failure>();
  const publish = useMutation({
    async mutationFn(override?: Override) {
      // Otherwise what goes live would not be what is on the screen.
      if (!(await store.flush())) throw new Error(t.unsaved);
      await publishDraft(store, { override });
    },
    onSuccess() {
      setFailure(undefined);
      toast(t.done);
    },
    async onError(error) {
      await problems.refetch();
      const isUnproven = error instanceof ApiError && error.issues.some(({ path }) => path.startsWith("cases."));
      setFailure({ message: error.message, isUnproven });
    },
  });
  const isCurrent = !saved.hasUnpublishedChanges && waiting.length === 0;
  return (
    <>
      <Button
        variant={isCurrent ? "secondary" : "primary"}
        icon={isCurrent ? Check : undefined}
        disabled={isCurrent}
        loading={publish.isPending}
        onClick={() => publish.mutate(undefined)}
      >
        {isCurrent ? t.current : saved.publishedVersion === null ? t.first : t.changes}
      </Button>
      {failure && (
        <Obstacles
          failure={failure}
          isRetrying={publish.isPending}
          onRetry={publish.mutate}
          onClose={() => setFailure(undefined)}
        />
      )}
    </>
  );
}

type Props = { failure: Failure; isRetrying: boolean; onRetry: (override?: Override) => void; onClose: () => void };

function Obstacles({ failure, isRetrying, onRetry, onClose }: Props) {
  const t = useMessages("simple");
  const router = useRouter();
  const home = agentHref(useDraftStore().saved.id, true);
  const problems = usePlainProblems();
  const gate = useTestGate();
  const own = new Map(
    problems.flatMap(({ topic, message }) => (topic ? [[topic + message, { topic, message }] as const] : [])),
  );

  function reveal(topic: string, message: string) {
    onClose();
    router.push(home, { scroll: false });
    document.getElementById(topic)?.setAttribute("open", "");
    revealProblem(home, message, `#${topic}`);
  }

  const retry = (
    <Button variant="primary" disabled={!gate.isOpen} loading={isRetrying} onClick={() => onRetry(gate.override)}>
      {t.publish.retry}
    </Button>
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t.publish.blocked}
      description={t.publish.blockedHint}
      footer={problems.length === 0 && retry}
    >
      {[...own].map(([key, { topic, message }]) => (
        <div key={key} className="panel flex items-center gap-3 p-3">
          <p className="wrap-anywhere min-w-0 flex-1">
            <span className="block font-medium">{t[topic].title}</span>
            <span className="text-muted">{message}</span>
          </p>
          <Button onClick={() => reveal(topic, message)}>{t.publish.mend}</Button>
        </div>
      ))}
      <ProblemList
        tone="danger"
        title={t.publish.elsewhere}
        problems={problems.filter(({ topic }) => !topic)}
        onFollow={onClose}
      />
      {problems.length === 0 &&
        (failure.isUnproven ? (
          <TestResults gate={gate} onFollow={onClose} />
        ) : (
          <Callout tone="warning">{failure.message}</Callout>
        ))}
    </Dialog>
  );
}
