import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";

const jsonObject = z
  .string()
  .transform((text) => JSON.parse(text))
  .pipe(z.record(z.string(), z.unknown()));

const messageSchema = z.discriminatedUnion("role", [
  z.object({ role: z.literal("user"), content: z.string() }),
  z.object({ role: z.literal("tool"), content: z.string() }),
  z.object({
    role: z.literal("assistant"),
    content: z.string().nullable(),
    tool_calls: z.array(z.object({ function: z.object({ name: z.string(), arguments: jsonObject }) })).nullish(),
  }),
]);

const lineSchema = z.object({ task_id: z.number(), trial: z.number(), messages: z.array(messageSchema) });

export type Call = {
  tool: string;
  input: Record<string, unknown>;
  writes: boolean;
  /** What the recorded API answered, and whether that was a refusal. */
  output: string;
  refused: boolean;
};
export type Step = { text: string; calls: Call[] };
/** A customer's message and the model's steps after it. */
export type Exchange = { said: string; steps: Step[] };
export type Recording = { name: string; exchanges: Exchange[] };

const WRITING_TOOL = /^(book_reservation|cancel_reservation|send_certificate|update_reservation_\w+)$/;

function toRecording({ task_id, trial, messages }: z.infer<typeof lineSchema>): Recording {
  const name = `task ${task_id}, trial ${trial}`;
  const exchanges: Exchange[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === "user") exchanges.push({ said: message.content, steps: [] });
    if (message.role !== "assistant") continue;
    const calls = (message.tool_calls ?? []).map(({ function: { name: tool, arguments: input } }, offset) => {
      // Results are matched by position, because the recorded ids repeat.
      const result = messages[index + 1 + offset];
      if (result?.role !== "tool") throw new Error(`In ${name}, a call to ${tool} has no recorded result.`);
      const output = result.content;
      return { tool, input, writes: WRITING_TOOL.test(tool), output, refused: output.startsWith("Error") };
    });
    exchanges.at(-1)?.steps.push({ text: message.content ?? "", calls });
  }
  return { name, exchanges };
}

export const callsOf = ({ exchanges }: Recording) =>
  exchanges.flatMap(({ steps }) => steps.flatMap(({ calls }) => calls));

/** Reads tau-bench's airline conversations and the policy that was their system prompt. */
export function readRecordings(folder: string) {
  const read = (file: string) => readFileSync(path.join(folder, file), "utf8");
  const lines = read("conversations.jsonl").split("\n").filter(Boolean);
  if (lines.length === 0) throw new Error("conversations.jsonl holds no conversations.");
  return {
    policy: read("policy.md"),
    recordings: lines.map((line) => toRecording(lineSchema.parse(JSON.parse(line)))),
  };
}
