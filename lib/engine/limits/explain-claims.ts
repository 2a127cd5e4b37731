import { type FalseClaim, WITH_A_HANDOFF } from "@/lib/checks/claims/check-claims";
import type { Action } from "@/lib/checks/claims/grammar";
import { type CallEntry, type Fate, recordOf } from "@/lib/checks/claims/record";
import { toolLabel } from "@/lib/definition/tool-label";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";
import type { Localized } from "@/lib/language/languages";
import { factsOf } from "./facts-of";

const en = {
  deeds: {
    cancel: "that cancellation",
    book: "that booking",
    change: "that change",
    refund: "that refund",
    charge: "that payment",
    send: "that delivery",
    create: "that request",
  } as Partial<Record<Action, string>>,
  noRecord: (deed: string) => `I haven't made ${deed}, and I have no record of it.`,
  noRecordOfThat: "I haven't done that, and I have no record of it.",
  noCode: "I have no code or number to give you.",
  noMessage: "I haven't sent you any message outside this chat.",
  noCall: "I haven't arranged for anyone to call or write to you.",
  notDone: (tool: string) => `“${tool}” was not done.`,
  unsure: (tool: string) => `I can't confirm that “${tool}” went through.`,
  done: (tool: string) => `“${tool}” was done.`,

  said: (sentence: string, why: string) => `It said “${sentence}”, but ${why}.`,
  nothingRan: "no tool did that and nothing on record says so",
  madeUp: "that code is in no record",
  noHandoff: "it had not handed off, so the handoff was made for it",
  fates: {
    rejected: (tool: string) => `the customer declined “${tool}”, so it was not done`,
    failed: (tool: string) => `“${tool}” failed, so it was not done`,
    unknown: (tool: string) => `nobody knows whether “${tool}” took effect`,
    waiting: (tool: string) => `“${tool}” has not run: it needs the customer's answer on a card first`,
    notRun: (tool: string) => `“${tool}” did not run`,
  } as Partial<Record<Fate, (tool: string) => string>>,
};

const es: typeof en = {
  deeds: {
    cancel: "esa cancelación",
    book: "esa reserva",
    change: "ese cambio",
    refund: "ese reembolso",
    charge: "ese pago",
    send: "ese envío",
    create: "ese registro",
  },
  noRecord: (deed) => `No hice ${deed} ni me consta que exista.`,
  noRecordOfThat: "No hice eso ni me consta que esté hecho.",
  noCode: "No tengo ningún código ni número que darte.",
  noMessage: "No te envié ningún mensaje fuera de este chat.",
  noCall: "No pedí que nadie te llame ni te escriba.",
  notDone: (tool) => `No se realizó «${tool}».`,
  unsure: (tool) => `No puedo confirmar que se realizara «${tool}».`,
  done: (tool) => `Sí se realizó «${tool}».`,

  said: (sentence, why) => `Dijo «${sentence}», pero ${why}.`,
  nothingRan: "ninguna herramienta lo hizo y no consta en ningún registro",
  madeUp: "ese código no consta en ningún registro",
  noHandoff: "no había derivado, así que se hizo la derivación",
  fates: {
    rejected: (tool) => `el cliente rechazó «${tool}», así que no se hizo`,
    failed: (tool) => `«${tool}» falló, así que no se hizo`,
    unknown: (tool) => `no se sabe si «${tool}» se realizó`,
    waiting: (tool) => `«${tool}» no se ha ejecutado: antes el cliente debe responder a una tarjeta`,
    notRun: (tool) => `«${tool}» no se ejecutó`,
  },
};

const wording: Localized<typeof en> = { en, es };

const MAX_QUOTED = 3;
const QUOTE_LENGTH = 200;

const unique = (texts: string[]) => [...new Set(texts)];

export type Explanation = {
  /** For the log and the rewrite: what was said, and what really happened. */
  reason: string;
  /** For the customer: what was not done, and what was. Empty if only a handoff was announced. */
  truth: string;
  /** It announced a handoff that was not made. */
  announces: boolean;
  /** A write of this reply was declined or failed, which the customer must be told whatever a rewrite says. */
  isUndone: boolean;
};

export function explainClaims(turn: Turn, claims: FalseClaim[]): Explanation {
  const words = wording[turn.definition.language];
  const scope = buildScope(turn);
  const labelOf = ({ tool }: CallEntry) => toolLabel(tool.tool, scope);

  function why({ claim, against, isInvented }: FalseClaim): string {
    if (isInvented) return words.madeUp;
    if (claim.action === "handoff") return words.noHandoff;
    return (against && words.fates[against.fate]?.(labelOf(against))) ?? words.nothingRan;
  }

  function notDone({ claim: { action }, against, isInvented }: FalseClaim): string {
    if (isInvented) return words.noCode;
    if (against) return (against.fate === "unknown" ? words.unsure : words.notDone)(labelOf(against));
    if (action === "message") return words.noMessage;
    if (action === "call" || action === "contact") return words.noCall;
    const deed = words.deeds[action];
    return deed ? words.noRecord(deed) : words.noRecordOfThat;
  }

  const announces = claims.some(({ claim }) => claim.action === "handoff");
  const untrue = claims.filter(({ claim }) => !(announces && WITH_A_HANDOFF.includes(claim.action)));
  // One deed is often claimed in several ways: it was moved, it is booked, an email follows.
  const undone = unique(untrue.filter(({ against }, index) => against || index === 0).map(notDone)).slice(
    0,
    MAX_QUOTED,
  );
  // List the writes that did succeed, since the stopped text may have been the only mention of them.
  const done = recordOf(factsOf(turn)).flatMap((entry) =>
    entry.type === "call" && entry.isCurrent && entry.tool.writes && entry.fate === "done"
      ? words.done(labelOf(entry))
      : [],
  );
  const bySentence = new Map(claims.toReversed().map((one) => [one.claim.sentence.trim(), one]));
  const reasons = [...bySentence]
    .reverse()
    .map(([sentence, one]) => words.said(sentence.slice(0, QUOTE_LENGTH), why(one)));
  return {
    reason: [...reasons.slice(0, MAX_QUOTED), ...unique(done)].join(" "),
    truth: undone.length > 0 ? [...unique(done), ...undone].join(" ") : "",
    announces,
    isUndone: claims.some(({ against }) => against?.isCurrent && against.fate !== "waiting"),
  };
}
