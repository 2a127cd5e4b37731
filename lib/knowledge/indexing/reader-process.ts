// The program that `read-apart.ts` starts. It touches neither the database nor the network.
import { type FileToRead, readFile } from "@/lib/knowledge/reading/read-file";
import type { Localized } from "@/lib/language/languages";
import { buildIndex, type Index, type IndexOptions, rebuildIndex } from "./build-index";
import { serveTasks } from "./serve-tasks";

/** The bytes of an `exported` document are its JSON, already checked. */
export type Task = (FileToRead | { format: "exported"; bytes: Buffer }) & Omit<IndexOptions, "typed">;
export type Outcome = { index: Index } | { error: Localized };

serveTasks(async (task: Task) => {
  if (task.format === "exported") return { index: rebuildIndex(JSON.parse(task.bytes.toString())) };
  const typed = task.format === "typed" ? task.bytes.toString() : undefined;
  return { index: buildIndex(await readFile(task), { ...task, typed }) };
});
