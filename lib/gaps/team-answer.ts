import { sentencesOf } from "@/lib/checks/sentences";
import { isQuestion } from "@/lib/engine/procedures/reading/talk";
import type { Message } from "@/lib/protocol/conversation";
import { hasSubject } from "@/lib/traces/unanswered";
import { areAlike, type Meaning, meaningOf, overlap } from "./group";
import { type Known, stripQuestion, stripReply } from "./strip/strip";
import { MAX_ANSWER } from "./views";

export type Said = { id: string; role: Message["role"]; text: string };

/** Without what the teammate asks back, which was for this customer only. */
const statementsOf = (text: string) =>
  sentencesOf(text)
    .filter((sentence) => !/\?\W*$/.test(sentence))
    .join("")
    .trim();

/**
 * What the team replied to the question that the reply `replyId` left unanswered. A teammate's message answers the
 * question that it has most words of or, with none, the one in hand.
 */
export function teamAnswer(said: Said[], replyId: string, question: string, known: Known): string | undefined {
  const wanted = meaningOf(question);
  const asked: Meaning[] = [];
  let inHand: Meaning | undefined;
  const answer: string[] = [];

  for (const { id, role, text } of said) {
    if (id === replyId) {
      inHand = wanted;
      asked.push(wanted);
    } else if (role === "user") {
      // Whatever follows the customer's next words is about their own case.
      if (answer.length > 0) break;
      const words = stripQuestion(text, known);
      if (!isQuestion(words) || !hasSubject(words)) continue;
      inHand = areAlike(meaningOf(words), wanted) ? wanted : meaningOf(words);
      asked.push(inHand);
    } else if (role === "team" && asked.includes(wanted)) {
      const reply = statementsOf(stripReply(text, known));
      if (!hasSubject(reply)) continue;
      const meanings = sentencesOf(reply).map(meaningOf);
      const score = (one?: Meaning) => (one ? Math.max(...meanings.map((meaning) => overlap(one, meaning))) : 0);
      inHand = asked.reduce((best, one) => (score(one) > score(best) ? one : best), inHand);
      if (inHand === wanted) answer.push(reply);
    }
  }
  return answer.join("\n").slice(0, MAX_ANSWER).toWellFormed() || undefined;
}
