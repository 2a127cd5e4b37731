import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { FlaskConical, LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import type { TestCase } from "@/lib/definition/test-case";
import type { CaseSource, Judgement } from "@/lib/test-cases/sources/create-case-from";
import { MakeCaseDialog } from "./make-case-dialog";
import { testsPath } from "./place";

type Props = {
  agentId: string;
  source: CaseSource;
  /** What the team has already said of the reply. */
  review?: Judgement;
  /** Saves whatever the source refers to. */
  before?: () => Promise<unknown>;
  className?: string;
};

/** Makes a case from a reply or a rule, and opens it in the Tests tab. */
export function MakeCaseButton({ agentId, source, review, before, className }: Props) {
  const t = useMessages("testing").make;
  const router = useRouter();
  const [isAsking, setIsAsking] = useState(false);
  async function create(judgement?: Judgement) {
    await before?.();
    const { id } = await api.post<TestCase>(`/agents/${agentId}/cases/from`, { ...source, ...judgement });
    toast(t.done);
    router.push(testsPath(agentId, { case: id }));
  }
  const make = useMutation({
    mutationFn: () => create(),
    onError: ({ message }) => toast(message, { tone: "danger" }),
  });
  return (
    <>
      <button
        type="button"
        title={t.hint}
        disabled={make.isPending}
        className={clsx(
          "flex h-6 items-center gap-1 rounded px-1.5 font-medium text-muted text-xs hover:bg-subtle hover:text-ink",
          className,
        )}
        onClick={() => ("rule" in source ? make.mutate() : setIsAsking(true))}
      >
        {make.isPending ? <LoaderCircle className="size-3 animate-spin" /> : <FlaskConical className="size-3" />}
        {t.label}
      </button>
      {isAsking && <MakeCaseDialog review={review} onMake={create} onClose={() => setIsAsking(false)} />}
    </>
  );
}
