import { createContext, type ReactNode, use } from "react";
import { z } from "zod";
import { useKept } from "@/components/editor/use-kept";
import { useThread } from "./use-thread";

function useCopilotState() {
  const [isOpen, setOpen] = useKept("open", z.boolean().catch(false));
  const [typed, setTyped] = useKept("typed", z.string().catch(""));
  return { ...useThread(), isOpen, setOpen, typed, setTyped };
}

const Context = createContext<ReturnType<typeof useCopilotState> | null>(null);

/** Above the panel, so that closing it or changing tab loses neither the conversation nor what was typed. */
export function CopilotProvider({ children }: { children: ReactNode }) {
  return <Context value={useCopilotState()}>{children}</Context>;
}

export function useCopilot() {
  const copilot = use(Context);
  if (!copilot) throw new Error("The copilot is only available inside the agent editor.");
  return copilot;
}
