import type { Tool } from "./schema/tool";
import { render, type Scope } from "./template/render";

/** Never with the call's arguments: no limit has judged them, and customers do not see a tool's input. */
export const toolLabel = ({ id, label = "" }: Tool, scope: Scope): string =>
  render(label, { ...scope, args: undefined }) || id;
