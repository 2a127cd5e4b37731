import type { Definition } from "@/lib/definition/schema/definition";
import { CUSTOMER_ASKED } from "@/lib/engine/built-ins/hand-off";
import { languages } from "@/lib/protocol/language";
import { createMatcher, type Match } from "./matcher";
import { askingForPerson, basicPhrases } from "./phrases";
import { instructionTasks, procedureTasks, type Task } from "./tasks";

const PLAUSIBLE = 0.17;
const CLEAR = 0.3;
/** A runner-up with this share of the best score makes it a close call. */
const CLOSE = 0.8;

type Index = { tasks: Task[]; match: (text: string) => Match<Task>[] };

const indexes = new WeakMap<Definition, Index>();

function buildIndex(definition: Definition): Index {
  const reasons = definition.handoff.reasons.map(
    ({ name, when }): Task => ({ id: `reason:${name}`, name, phrases: [name, when], type: "handoff", reason: name }),
  );
  // One per language, because phrases that share no words would dilute each other.
  const person = languages.map(
    (language): Task => ({
      id: "person",
      name: basicPhrases[definition.language].person,
      phrases: askingForPerson[language],
      type: "handoff",
      reason: CUSTOMER_ASKED,
    }),
  );
  const tasks = [...instructionTasks(definition), ...procedureTasks(definition), ...reasons, ...person];
  return { tasks, match: createMatcher(tasks) };
}

function indexOf(definition: Definition): Index {
  const index = indexes.get(definition) ?? buildIndex(definition);
  indexes.set(definition, index);
  return index;
}

export const tasksOf = (definition: Definition): Task[] => indexOf(definition).tasks;

export const rankTasks = (definition: Definition, text: string): Match<Task>[] => indexOf(definition).match(text);

/** What the customer may be asking for, best first, and whether the first stands clear of the rest. */
export function recognize(definition: Definition, text: string): { candidates: Task[]; sure: boolean; score: number } {
  const ranked = rankTasks(definition, text);
  const best = ranked[0]?.score ?? 0;
  const close = ranked.filter(({ score }) => score >= Math.max(PLAUSIBLE, best * CLOSE)).map(({ item }) => item);
  const candidates = [...new Map(close.map((task) => [task.id, task])).values()].slice(0, 3);
  return { candidates, sure: best >= CLEAR && candidates.length === 1, score: best };
}
