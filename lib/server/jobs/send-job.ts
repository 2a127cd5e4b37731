import { randomUUID } from "node:crypto";
import { type Job, running } from "./job";

type Options = {
  /** While a job with this key waits for its first attempt, sending another does nothing. */
  key?: string;
  delaySeconds?: number;
};

/** Not inside a transaction, which would deadlock the embedded database. */
export async function sendJob<Data extends object>(job: Job<Data>, data: Data, options: Options = {}): Promise<void> {
  const { boss, wake } = running();
  if (!boss) throw new Error("Jobs have not been started.");
  // Only a job whose start is strictly past is fetched, and the embedded database's clock is coarse.
  const startAfter = `${options.delaySeconds || -1} seconds`;
  const id = await boss.send(job.name, data, { singletonKey: options.key ?? randomUUID(), startAfter });
  if (!id && !options.key) throw new Error(`The job ${job.name} is not among those started at boot.`);
  wake?.(job.name);
}
