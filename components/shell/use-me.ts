import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { stayInWorkspace } from "@/components/api/tab-workspace";
import type { Me } from "@/lib/workspaces/views";

async function readMe(): Promise<Me> {
  const me = await api.get<Me>("/me");
  stayInWorkspace(me.workspace.id);
  return me;
}

export const useMe = () => useQuery({ queryKey: ["me"], queryFn: readMe });

export function useSignedIn(): Me {
  const { data } = useMe();
  if (!data) throw new Error("Settings belong inside the shell, which waits for the user to load.");
  return data;
}
