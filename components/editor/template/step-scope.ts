import { createContext } from "react";
import type { Tool } from "@/lib/definition/schema/tool";
import type { Scope, Values } from "@/lib/definition/template/render";

/** `sample` is a value that it was seen to hold, and `choices` are all that it can hold. */
export type KnownVariable = {
  name: string;
  label?: string;
  sample?: unknown;
  /** It holds all that a tool answered. */
  isResult?: boolean;
  /** It holds picked options, which were shown with this text. */
  shownAs?: string;
  choices?: { value: string; label: string }[];
};

/** A tool whose result can be read, with the arguments that other samples suggest for it. */
export type SampledCall = { tool: Tool; args?: Values };

/** What can be read at some point of a procedure. `sample` holds the values of one made-up run, for previews. */
export type Known = { variables: KnownVariable[]; sample: Scope; calls: SampledCall[] };

/** What is known at the procedure step being edited. Null outside a step. */
export const StepScope = createContext<(Known & { procedure: string }) | null>(null);
