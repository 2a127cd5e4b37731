import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { FlaskConical, LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import type { TestCase } from "@/lib/testing/case-schema";
import type { CaseSource } from "@/lib/testing/sources/create-case-from";
import { messages } from "./messages";
import { testsPath } from "./place";

type Props = {
  agentId: string;
  source: CaseSource;
  /** Saves whatever the source refers to. */
  before?: () => Promise<unknown>;
  className?: string;
};

/** Makes a case from a reply or a rule, and opens it in the Tests tab. */
export function MakeCaseButton({ agentId, source, before, className }: Props) {
  const t = useMessages(messages).make;
  const router = useRouter();
  const make = useMutation({
    async mutationFn() {
      await before?.();
      return api.post<TestCase>(`/agents/${agentId}/cases/from`, source);
    },
    onSuccess({ id }) {
      toast(t.done);
      router.push(testsPath(agentId, { case: id }));
    },
    onError: ({ message }) => toast(message, { tone: "danger" }),
  });
  return (
    <button
      type="button"
      title={t.hint}
      disabled={make.isPending}
      className={clsx(
        "flex h-6 items-center gap-1 rounded px-1.5 font-medium text-muted text-xs hover:bg-subtle hover:text-ink",
        className,
      )}
      onClick={() => make.mutate()}
    >
      {make.isPending ? <LoaderCircle className="size-3 animate-spin" /> : <FlaskConical className="size-3" />}
      {t.label}
    </button>
  );
}
