import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useSignedIn } from "@/components/shell/use-me";
import { agentHref } from "@/components/simple/mode";
import { toast } from "@/components/ui/toast";
import type { AgentView } from "@/lib/agents/agent-view";

/** Creates an agent and opens it. It stays busy until the page has changed, and says `done` because a copy looks like its original. */
export function useOpenAgent(create: () => Promise<AgentView>, done: string) {
  const router = useRouter();
  const { simpleMode } = useSignedIn();
  const { mutate, reset, error, isPending, isSuccess } = useMutation({
    mutationFn: create,
    onSuccess({ id }) {
      toast(done);
      router.push(agentHref(id, simpleMode));
    },
  });
  return { submit: () => mutate(), reset, error, isBusy: isPending || isSuccess };
}
