/** @jsxImportSource preact */
import type { Conversation, Rating } from "@/lib/protocol/conversation";
import type { Labels } from "@/lib/protocol/labels";

type Props = { shown: Conversation["satisfaction"]; t: Labels["satisfaction"]; onAnswer(answer: Rating): void };

/** The question at the end of a conversation. It takes no focus, and goes when the customer writes on. */
export const Satisfaction = ({ shown, t, onAnswer }: Props) => (
  <p class="notice satisfaction">
    <span>{shown === "asked" ? t.question : t.thanks}</span>
    {shown === "asked" &&
      (["up", "down"] as const).map((answer) => (
        <button key={answer} type="button" onClick={() => onAnswer(answer)}>
          {t[answer]}
        </button>
      ))}
  </p>
);
