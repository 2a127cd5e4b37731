import type { HistoryMessage } from "@/lib/protocol/history";
import type { Asking, CopilotRequest, Exchange, Fate } from "./views";

/** Characters of history. Enough for two requests of the greatest length. */
const HISTORY_LENGTH = 100_000;

/** An answer can repeat what a customer planted, and the model that reads this history can edit. */
const WITHHELD = "[Withheld, because this answer drew on customers' words. Read the log again if you need them.]";

const fates: Record<Fate, string> = {
  pending: "is still waiting",
  applied: "was applied",
  discarded: "was discarded",
  replaced: "was replaced by a later one",
  outdated: "could not be applied, because the draft had changed",
};

function adminSaid({ text, reply }: Asking, previous?: Exchange, evidence?: unknown): HistoryMessage {
  const lines = [
    previous?.fate && `[Your proposal ${fates[previous.fate]}.]`,
    reply && `[About the reply ${JSON.stringify(reply)}]`,
    evidence && `[Its trace: ${JSON.stringify(evidence)}]`,
    text,
  ];
  return { role: "user", text: lines.filter(Boolean).join("\n").toWellFormed() };
}

function recent(history: Exchange[]): Exchange[] {
  let room = HISTORY_LENGTH;
  const firstLeftOut = history.findLastIndex(({ asked, answer }) => {
    room -= asked.text.length + answer.text.length;
    return room < 0;
  });
  return history.slice(firstLeftOut + 1);
}

/** Holds no customer's words, except the `evidence` that this request asks about. */
export function historyOf({ history, ...asking }: CopilotRequest, evidence?: unknown): HistoryMessage[] {
  const kept = recent(history);
  const earlier = kept.flatMap(({ asked, answer }, index): HistoryMessage[] => {
    const text = answer.readCustomers ? WITHHELD : answer.text.trim().toWellFormed() || "[No text.]";
    return [adminSaid(asked, kept[index - 1]), { role: "assistant", steps: [{ text, calls: [] }] }];
  });
  return [...earlier, adminSaid(asking, kept.at(-1), evidence)];
}
