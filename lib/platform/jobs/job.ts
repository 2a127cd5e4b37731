import type PgBoss from "pg-boss";
import type { z } from "zod";
import { singleton } from "@/lib/platform/singleton";

export type JobContext = {
  /** From 1. A job is tried again when it throws or its instance dies, so it must be safe to repeat. */
  attempt: number;
  /** Aborts when the server is stopping. */
  signal: AbortSignal;
};

export type Job<Data extends object = object> = {
  name: string;
  data: z.ZodType<Data>;
  /** After the first attempt; 5 by default. The waits start at a few seconds and double. */
  retries?: number;
  /** How many an instance runs at once; 1 by default. */
  concurrency?: number;
  run(data: Data, context: JobContext): Promise<void>;
};

/** Carries the name of a job that was sent inside a transaction, when that commits. */
export const JOBS_CHANNEL = "cauce_jobs";

/** List it in `lib/boot/set-up.ts`, and queue it with `sendJob`. */
export const defineJob = <Data extends object>(job: Job<Data>): Job<Data> => job;

/** This process's queue, and how to wake each kind of job's worker. */
export const running = () => singleton("jobs", (): { boss?: PgBoss; wake?: (name: string) => void } => ({}));
