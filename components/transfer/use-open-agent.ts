import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { AgentView } from "@/lib/agents/agent-view";

/** Creates an agent and opens it. It stays busy until the page has changed. */
export function useOpenAgent(create: () => Promise<AgentView>) {
  const router = useRouter();
  const { mutate, reset, error, isPending, isSuccess } = useMutation({
    mutationFn: create,
    onSuccess: ({ id }) => router.push(`/agents/${id}/general`),
  });
  return { submit: () => mutate(), reset, error, isBusy: isPending || isSuccess };
}
