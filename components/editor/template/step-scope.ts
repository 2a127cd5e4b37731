import { createContext } from "react";
import type { Values } from "@/lib/definition/template/render";

/** `sample` is a value that it was seen to hold, and `choices` are all that it can hold. */
export type KnownVariable = {
  name: string;
  label?: string;
  sample?: unknown;
  /** It holds all that a tool answered. */
  isResult?: boolean;
  choices?: { value: string; label: string }[];
};

/** What can be read at the procedure step being edited, with sample values for previews. Null outside a step. */
export const StepScope = createContext<{ procedure: string; variables: KnownVariable[]; samples: Values } | null>(null);
