import { useMe } from "@/components/shell/use-me";
import type { Me } from "@/lib/workspaces/views";

export function useSignedIn(): Me {
  const { data } = useMe();
  if (!data) throw new Error("Settings belong inside the shell, which waits for the user to load.");
  return data;
}
