import type { ChildProcess } from "node:child_process";
import { constants, setPriority } from "node:os";
import { askProcess, isUsable, release, takeProcess } from "@/lib/knowledge/indexing/read-apart";
import type { Tasks } from "./parser-process";

const PROGRAM = "lib/knowledge/sources/crawl/parser-process.ts";
/** Someone is waiting for a small site, which is done by then. A large one gets the processor's spare time. */
const URGENT_TASKS = 150;

export type Parsed<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** One child process for a whole crawl. If a page takes it over its limits, the next page gets another. */
export class Parser {
  private child?: ChildProcess;
  private asked = 0;

  constructor(private readonly signal: AbortSignal) {}

  ask<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]) {
    if (!isUsable(this.child)) [this.child, this.asked] = [takeProcess(PROGRAM), 0];
    if (++this.asked === URGENT_TASKS && this.child.pid)
      setPriority(this.child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    return askProcess<Parsed<Name>>(this.child, { name, input }, this.signal);
  }

  close(): void {
    // A priority that has been lowered cannot be raised again.
    if (this.child) release(PROGRAM, this.child, this.asked < URGENT_TASKS);
  }
}
