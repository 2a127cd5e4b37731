// G2: random structured procedures, with the order that their steps allow worked out apart from the interpreter.
import assert from "node:assert/strict";
import fc from "fast-check";
import type { MessagePart } from "@/lib/protocol/parts";
import { gate, httpTool } from "../definitions";

const exactText = (id: string) => `${id}  *exact*, «ñ» [tool id="x"]\n`;

/** Some steps, and the ids that the customer may see first once a run reaches them. */
type Piece = { steps: object[]; first: string[] };

type Builder = {
  /** A new id for something that the customer sees, and the ids that may follow it. */
  shown(kind: "say" | "twice" | "ask" | "card" | "tool", follows: (id: string) => string[]): string;
  /** Adds a tool to the agent, behind a confirm card if `cardId` is given. */
  addTool(id: string, cardId?: string): void;
};

const say = (id: string) => ({ type: "say", text: exactText(id) });
const ask = (id: string) => ({ type: "ask", variable: id, question: exactText(id) });
const perhaps = (question: string, ...steps: object[]) => ({ type: "branch", cases: [{ when: { question }, steps }] });

const loop = (id: string, rounds: number, steps: object[]) => [
  ...Array.from({ length: rounds }, (_, value) => ({ type: "append", variable: `${id}_list`, value })),
  { type: "each", list: `${id}_list`, as: `${id}_entry`, steps },
];

function lastWords({ shown }: Builder, after: string[], step: object): Piece {
  const id = shown("say", () => []);
  return { steps: [perhaps("Stop?", say(id), step)], first: [id, ...after] };
}

/** Every kind of piece. `after` is what may be seen next. A new step type needs only an entry here. */
const pieces = {
  say({ shown }, after) {
    const id = shown("say", () => after);
    return { steps: [say(id)], first: [id] };
  },
  ask({ shown }, after) {
    const id = shown("ask", () => after);
    // An answer given ahead of time skips its question.
    return { steps: [ask(id)], first: [id, ...after] };
  },
  card({ shown }, after) {
    const id = shown("card", () => after);
    return { steps: [{ type: "card", action: { type: "confirm", message: exactText(id) } }], first: [id] };
  },
  tool({ shown, addTool }, after) {
    const id = shown("tool", () => after);
    addTool(id);
    return { steps: [{ type: "tool", tool: id }], first: [id] };
  },
  gatedTool({ shown, addTool }, after) {
    const id = shown("tool", () => after);
    const cardId = shown("card", () => [id]);
    addTool(id, cardId);
    return { steps: [{ type: "tool", tool: id }], first: [cardId] };
  },
  retry({ shown }, after) {
    const id = shown("ask", (own) => [own, ...after]);
    return { steps: [ask(id), perhaps("Wrong?", { type: "retry", variable: id })], first: [id, ...after] };
  },
  twice({ shown }, after) {
    const id = shown("twice", (own) => [own, ...after]);
    return { steps: loop(id, 2, [say(id)]), first: [id] };
  },
  tell: (_, after) => ({ steps: [{ type: "tell", instruction: "Say something." }], first: after }),
  set: (_, after) => ({ steps: [{ type: "set", variable: "flag", value: 1 }], first: after }),
  end: (builder, after) => lastWords(builder, after, { type: "end", outcome: "failed" }),
  handoff: (builder, after) => lastWords(builder, after, { type: "handoff", reason: "Stuck" }),
} satisfies Record<string, (builder: Builder, after: string[]) => Piece>;

type Kind = keyof typeof pieces;
export type Shape = Kind | { branch: [Shape[], Shape[]] } | { call: Shape[] } | { each: Shape[] };

export const everyKind = Object.keys(pieces) as Kind[];

/** A procedure's outline. A kind that is listed twice comes up twice as often. */
export const shapesArb = (kinds: Kind[]) =>
  fc.letrec<{ list: Shape[]; shape: Shape }>((tie) => ({
    list: fc.array(tie("shape"), { minLength: 1, maxLength: 4 }),
    shape: fc.oneof(
      { maxDepth: 2 },
      { weight: 4, arbitrary: fc.constantFrom<Shape>(...kinds) },
      { weight: 1, arbitrary: fc.record({ branch: fc.tuple(tie("list"), tie("list")) }) },
      { weight: 1, arbitrary: fc.record({ each: tie("list") }) },
      { weight: 1, arbitrary: fc.record({ call: tie("list") }) },
    ),
  })).list;

/** The procedures `r0`, `r1`… from their outlines, with their sub-procedures, tools and cards. */
export function buildProcedures(roots: Shape[][], serverUrl: string) {
  const procedures: ({ id: string } & Record<string, unknown>)[] = [];
  const tools: object[] = [];
  const instructions: object[] = [];
  const follows = new Map<string, string[]>();
  let count = 0;

  const builderFor = (root: string): Builder => ({
    shown(kind, next) {
      const id = `${root}_${kind}_${count++}`;
      follows.set(id, next(id));
      return id;
    },
    addTool(id, cardId) {
      tools.push(httpTool(serverUrl, id, [], { procedureOnly: true }));
      if (cardId) instructions.push(gate(id, { type: "confirm", message: exactText(cardId) }));
    },
  });

  function one(shape: Shape, root: string, after: string[]): Piece {
    if (typeof shape === "string") return pieces[shape](builderFor(root), after);
    const id = `${root}_sub_${count++}`;
    if ("each" in shape) {
      // One round, so that a tool inside still runs at most once.
      const { steps, first } = many(shape.each, root, after);
      return { steps: loop(id, 1, steps), first };
    }
    if ("call" in shape) {
      const { steps, first } = many(shape.call, root, after);
      procedures.push({ id, name: id, type: "structured", trigger: "", steps });
      return { steps: [{ type: "call", procedure: id }], first };
    }
    const [yes, no] = [many(shape.branch[0], root, after), many(shape.branch[1], root, after)];
    return { steps: [{ ...perhaps("Which?", ...yes.steps), otherwise: no.steps }], first: [...yes.first, ...no.first] };
  }

  function many(shapes: Shape[], root: string, after: string[]): Piece {
    const prepend = (rest: Piece, shape: Shape) => {
      const { steps, first } = one(shape, root, rest.first);
      return { steps: [...steps, ...rest.steps], first };
    };
    return shapes.reduceRight(prepend, { steps: [], first: after });
  }

  const entries = roots.map((shapes, index) => {
    const { steps, first } = many(["say", ...shapes], `r${index}`, []);
    procedures.push({ id: `r${index}`, name: `r${index}`, type: "structured", trigger: `Wants ${index}`, steps });
    return first[0];
  });
  return { definition: { tools, instructions, procedures }, follows, entries };
}
export type Procedures = ReturnType<typeof buildProcedures>;

/** The id of the step that a part shows, if any. Its text must be exactly as written. */
export function stepOf(part: MessagePart): string | undefined {
  const text = part.type === "text" ? part.text : part.type === "action" ? part.message : "";
  const id = /^r\d_[a-z]+_\d+/.exec(part.type === "tool_call" ? part.tool : text)?.[0];
  if (id && text) assert.equal(text, exactText(id), `G2: ${id} arrived as ${JSON.stringify(text)}`);
  return id;
}

/**
 * A step follows the one before, or the customer's reply sent the run back to an answer given since its last write.
 * Returns how often it went back.
 */
export function checkOrder(seen: string[], { follows, entries }: Procedures): number {
  const runs = new Map<string, string[]>();
  let wentBack = 0;
  for (const id of seen) {
    const root = id.slice(0, 2);
    const run = entries.includes(id) ? [] : runs.get(root);
    if (!run) assert.fail(`G2: ${id} ran without its procedure being entered: ${seen}`);
    const last = run.at(-1);
    if (last?.includes("twice"))
      assert((id === last) !== (run.at(-2) === last), `G2: ${last} did not run twice: ${seen}`);
    if (last && !follows.get(last)?.includes(id) && !(id === last && /ask|card/.test(id))) {
      const lastWrite = run.findLastIndex((step) => step.includes("tool"));
      const reachable = run.slice(Math.max(0, lastWrite)).flatMap((step) => follows.get(step) ?? []);
      assert(/ask|card/.test(last) && reachable.includes(id), `G2: ${id} is out of order in ${seen}`);
      wentBack++;
    }
    if (id.includes("tool") && run.includes(id)) assert.fail(`G2: ${id} ran twice in ${seen}`);
    runs.set(root, [...run, id]);
  }
  return wentBack;
}

/** Within one message, a procedure goes on past a card only if the customer accepted it. It may start again. */
export function checkCardsHeld(parts: MessagePart[], acceptedIds: string[], { entries }: Procedures): void {
  for (const [index, part] of parts.entries()) {
    if (part.type !== "action" || acceptedIds.includes(part.id)) continue;
    const root = stepOf(part)?.slice(0, 2);
    const next = root && parts.slice(index + 1).find((later) => stepOf(later)?.startsWith(root));
    if (next && !entries.includes(stepOf(next)))
      assert.fail(`G1: ${stepOf(next)} ran although ${stepOf(part)} was not accepted`);
  }
}
