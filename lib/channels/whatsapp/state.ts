import { z } from "zod";
import type { Chat } from "@/lib/channels/kind";
import { textsIn } from "@/lib/language/texts";

const text = z.string();

/** What a conversation remembers between two messages. */
export const stateSchema = z.object({
  /** The tap that answered the last card. */
  answeredBy: text.optional(),
  /** The last question that was asked with buttons. It has no `replies` once it is answered. */
  question: z
    .object({
      id: text,
      replies: z.array(z.object({ value: text, label: text, description: text.optional() })).optional(),
      tapped: z.int().optional(),
    })
    .optional(),
  /** The places of the options that are ticked in a select that takes several. */
  ticked: z.object({ cardId: text, places: z.array(z.int()) }).optional(),
  /** A form's answers so far. A skipped field has an empty one. */
  form: z
    .object({
      cardId: text,
      /** A digest of its fields, which tells the same form when it is raised again. */
      shape: text,
      values: z.record(text, z.union([text, z.number()])),
      /** What the card came filled in with. */
      offered: z.record(text, z.union([text, z.number()])).optional(),
      /** The last thing typed was no answer to the field. */
      missed: z.boolean().optional(),
      /** The name of the field that was answered last. */
      last: text.optional(),
    })
    .optional(),
});
export type State = z.infer<typeof stateSchema>;

/** Rendering and interpreting need nothing of the channel, so the test chat can use them without one. */
export type Thread = Omit<Chat<object, State>, "channel">;

export function remember(thread: Thread, change: State): void {
  thread.state = { ...thread.state, ...change };
}

export const wordsFor = ({ language }: Thread) => textsIn(language).whatsapp.toCustomer;
