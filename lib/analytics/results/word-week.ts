import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { oneLine } from "@/lib/notifications/tell-members";
import { settings } from "@/lib/platform/settings";
import { resultFormats } from "./format";
import { outcomes, type PeriodResults, type Results } from "./views";

const QUESTION_LENGTH = 140;

/** The weekly email. `gaps` are the commonest questions that the agent could not answer. */
export function wordWeek(
  agent: { id: string; name: string },
  { current, previous, currency }: Results,
  gaps: { question: string; count: number }[],
  language: Language,
) {
  const { weekly: t, member } = textsIn(language).emails;
  const { share, time, money, dates } = resultFormats(language);
  const { url } = settings();
  const line = (name: keyof typeof t.figures, value: (period: PeriodResults) => string) =>
    t.line({ figure: t.figures[name], value: value(current), before: value(previous) });
  const count = (name: "conversations" | "records" | (typeof outcomes)[number]) =>
    line(name, (period) => period[name].toLocaleString(language));
  const satisfaction = ({ helped, notHelped }: PeriodResults) =>
    helped + notHelped === 0 ? "–" : t.of({ share: share(helped, helped + notHelped), count: helped + notHelped });

  const name = oneLine(agent.name, 100);
  const paragraphs = [
    [t.heading({ agent: name, dates: dates(current) })],
    [count("conversations"), ...outcomes.map((outcome) => `- ${count(outcome)}`)],
    [
      line("satisfaction", satisfaction),
      count("records"),
      line("firstReply", ({ firstReply }) => time(firstReply.medianSeconds)),
      line("resolution", ({ resolution }) => time(resolution.medianSeconds)),
      current.cost === null ? t.noPrices : line("cost", ({ cost }) => money(cost, currency)),
    ],
    current.awaitingTeam > 0 ? [t.awaitingTeam({ count: current.awaitingTeam })] : [],
    // Quoted, so that a customer's words cannot pass for ours.
    gaps.length > 0
      ? [
          t.gaps,
          ...gaps.map(({ question, count }) => `> ${t.gap({ question: oneLine(question, QUESTION_LENGTH), count })}`),
        ]
      : [],
    [t.open, `${url}/agents/${agent.id}/results?until=${current.lastDay}`],
    [member.choose, `${url}/settings/notifications\n`],
  ];
  return {
    subject: t.subject({ agent: name, resolved: current.resolved, count: current.conversations }),
    text: paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"),
  };
}
