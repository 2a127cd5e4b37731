import { z } from "zod";
import { catalogOf } from "@/lib/definition/procedures/catalog";
import type { Values } from "@/lib/definition/template/render";
import { CUSTOMER_ASKED } from "@/lib/engine/built-ins/hand-off";
import type { Reading, Slot, UnderstandRequest } from "@/lib/engine/ports";
import { type Asker, lettered, MAX_LETTERED } from "./asker";
import { choose } from "./choose";
import { quoted } from "./conversation";
import { findValues, type Wanted } from "./find-values";
import { handoffChoices, procedureChoice } from "./menu";

export const KIND_PROMPT = `A customer is being helped with a task and has just replied. You say what kind of reply it is.
Answer in JSON. "means": the reply's meaning in at most 7 English words. "kind": the letter of its kind.`;

const kinds = {
  answer: "It answers the question.",
  side: "It asks something, or objects.",
  correction: "It corrects something that they said before.",
  cancel: "They want to stop and leave the task undone.",
  person: "They ask for a human.",
  other: "They ask for a different task.",
};

/** A code or a number alone is nothing but an answer. */
const isCode = (text: string) => /^\S*\d\S*$/.test(text.trim()) && !text.includes("?");

const wantedOf = ({ variable, question, options }: Slot): Wanted => ({ name: variable, about: question, options });

/** The values in this reply alone: what was said earlier has been read already. */
function valuesIn(asker: Asker, request: UnderstandRequest, slots: Slot[]): Promise<Values> {
  const { open, text } = request;
  const asked = open ? [{ role: "assistant" as const, steps: [{ text: open.question, calls: [] }] }] : [];
  const unique = [...new Map(slots.map((slot) => [slot.variable, wantedOf(slot)])).values()];
  return findValues(asker, { ...request, history: [...asked, { role: "user", text }] }, unique);
}

/** First what kind of reply it is, and then only what that kind needs. */
export async function understand(asker: Asker, request: UnderstandRequest): Promise<Reading | undefined> {
  const { definition, text, procedure, open, upcoming, answered } = request;
  const reading: Reading = { wants: "continue", sideQuestion: false, answers: {}, corrections: {} };
  if (open && isCode(text)) return { ...reading, answers: { [open.variable]: text.trim() } };

  const reasons = definition.handoff.reasons.map(({ name, when }) => ({ kind: "reason", name, about: when }));
  const possible = Object.entries(kinds).filter(([kind]) =>
    kind === "answer" ? open : kind !== "correction" || answered.length > 0,
  );
  const options = lettered(
    [...possible.map(([kind, about]) => ({ kind, name: kind, about })), ...reasons].slice(0, MAX_LETTERED),
    ({ about }) => about,
  );
  const answer = await asker.ask({
    system: `${KIND_PROMPT}\n\nKinds:\n${options.text}`,
    prompt: [
      `Task: ${procedure.name}`,
      ...(open ? [`Question: ${quoted(open.question)}`] : []),
      `Reply: ${quoted(text)}`,
    ].join("\n"),
    schema: z.object({ means: z.string(), kind: z.enum(options.letters) }),
  });
  const { kind, name } = options.itemAt(answer?.kind) ?? {};
  switch (kind) {
    case "answer": {
      const answers = await valuesIn(asker, request, open ? [open, ...upcoming] : upcoming);
      // The interpreter reads a typed answer out of the whole reply, where the model found none.
      return { ...reading, answers: open ? { [open.variable]: text, ...answers } : answers };
    }
    case "correction":
      return { ...reading, corrections: await valuesIn(asker, request, answered) };
    case "other": {
      const menu = [
        ...catalogOf(definition).map((other) => procedureChoice(other, request)),
        ...handoffChoices(request),
      ];
      const choice = await choose(asker, { definition, menu, text, before: [] });
      if (choice?.type === "procedure")
        return { ...reading, wants: "other_procedure", procedureId: choice.procedure.id };
      if (choice?.type !== "handoff") return { ...reading, sideQuestion: true };
      return choice.reason === CUSTOMER_ASKED
        ? { ...reading, wants: "person" }
        : { ...reading, handoffReason: choice.reason };
    }
    case "side":
      return { ...reading, sideQuestion: true };
    case "reason":
      return { ...reading, handoffReason: name };
    case "cancel":
    case "person":
      return { ...reading, wants: kind };
    default:
      return undefined;
  }
}
