import type { z } from "zod";
import type { AgentView } from "@/lib/agents/agent-view";
import type { Rename } from "@/lib/definition/edits/rename/rename";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Language } from "@/lib/language/languages";
import type { Admin } from "@/lib/workspaces/actor";

export type Caller = { admin: Admin; language: Language };

/** The agent that an assistant is working on: the stored draft over MCP, or an in-memory copy in the copilot. */
export type Desk = Caller & {
  agent: AgentView;
  /** The revision that the assistant says it last saw. */
  knownRevision?: number;
  /** Checks and keeps what `change` makes of the newest draft. Test cases follow its `renames`. */
  edit(change: (draft: Definition) => unknown, renames?: Rename[]): Promise<{ before: Definition; after: AgentView }>;
};

/** Something that an assistant can ask for. The name, description and input are all that it knows of it. */
export type Operation<Context = Desk, Input extends z.ZodObject = z.ZodObject> = {
  name: string;
  /** Up to 1,024 characters, past which some providers refuse the request. Details go on the fields. */
  description: string;
  input: Input;
  /** `edits` changes the draft and nothing else. `acts` reaches further: it publishes, saves a test, or calls a model. */
  effect: "reads" | "edits" | "acts";
  /** Its result can hold what customers wrote. */
  showsCustomers?: boolean;
  run(context: Context, input: z.output<Input>): Promise<object>;
};

export const defineOperation = <Input extends z.ZodObject, Context = Desk>(operation: Operation<Context, Input>) =>
  operation;
