import { CUSTOMER_ASKED } from "@/lib/engine/built-ins/hand-off";
import type { Reading, Slot, UnderstandRequest } from "@/lib/engine/ports";
import { findInReply, findValue } from "@/lib/engine/procedures/read-value";
import { wordsOf } from "@/lib/language/text";
import { anyWord } from "@/lib/language/words";
import { recognize, UNMISTAKABLE } from "./recognize";

const CANCELS = new RegExp(`^(?:${anyWord("beforeCancel")} )?${anyWord("cancels")}(?: ${anyWord("courtesy")})?$`);

/** An email or a date can be told from the rest of a sentence without a model. */
function distinctValues(slots: Slot[], { text, scope, open }: UnderstandRequest): Record<string, unknown> {
  const distinct = slots.filter(({ expect }) => (expect === "email" || expect === "date") && expect !== open?.expect);
  const unambiguous = distinct.filter(
    (slot) => !distinct.some((other) => other !== slot && other.expect === slot.expect),
  );
  return Object.fromEntries(
    unambiguous.flatMap((slot) => (findValue(slot, text, scope) ? [[slot.variable, text]] : [])),
  );
}

export function understand(request: UnderstandRequest): Reading {
  const { definition, text, scope, open, upcoming, answered, procedure } = request;
  const reading: Reading = { wants: "continue", sideQuestion: false, answers: {}, corrections: {} };
  const { candidates, sure, topic } = recognize(definition, text);
  const isQuestion = /[?¿]/.test(text);
  // Any words can be a free-text answer or a side question, so it takes more to read those as a change of subject.
  const task = sure && ((open?.expect !== "text" && !isQuestion) || topic >= UNMISTAKABLE) ? candidates[0] : undefined;

  if (task?.type === "handoff") {
    return task.reason === CUSTOMER_ASKED
      ? { ...reading, wants: "person" }
      : { ...reading, handoffReason: task.reason };
  }
  if (CANCELS.test(wordsOf(text).join(" "))) return { ...reading, wants: "cancel" };
  if (task?.type === "procedure" && task.procedureId !== procedure.id) {
    return { ...reading, wants: "other_procedure", procedureId: task.procedureId };
  }
  if (isQuestion) return { ...reading, sideQuestion: true };

  const found = open && findInReply(open, text, scope);
  if (open && found) {
    return {
      ...reading,
      answers: { ...(open.expect !== "text" && distinctValues(upcoming, request)), [open.variable]: found.value },
    };
  }
  return { ...reading, corrections: distinctValues(answered, request) };
}
