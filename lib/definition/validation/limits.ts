import { problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { type Problems, repeated, required, reserved } from "./checks";
import type { Names } from "./names";
import { templateProblems } from "./templates";

type Limits = Definition["limits"];

/** A rule cannot take these names, which the review uses to report the built-in limits. */
const RESERVED = ["prices", "focus", "forbiddentopics"];

export const folded = (name: string) => name.trim().toLowerCase();

/** A model answers with these names, and cannot be trusted to keep capitals or spaces apart. */
function repeatedNames(items: { name: string }[], path: string): Problems {
  const firstSpellings = items.map(
    ({ name }) => items.find((item) => folded(item.name) === folded(name))?.name ?? name,
  );
  return repeated(firstSpellings, (index) => `${path}.${index}.name`);
}

export function* reasonProblems(reasons: Definition["handoff"]["reasons"], names: Names): Problems {
  for (const [index, { name, when, message }] of reasons.entries()) {
    const path = `handoff.reasons.${index}`;
    yield* required(name, `${path}.name`, texts.definition.limits.reasonName);
    yield* required(when, `${path}.when`, texts.definition.limits.reasonWhen);
    yield* templateProblems(message, `${path}.message`, names);
  }
  yield* repeatedNames(reasons, "handoff.reasons");
}

/** A limit that is off hides its fields, so nothing in them may block publishing. */
export function* limitProblems({ claims, prices, focus, forbiddenTopics, rules = [] }: Limits, names: Names): Problems {
  if (claims?.enabled) yield* templateProblems(claims.message, "limits.claims.message", names);
  if (prices?.enabled) yield* templateProblems(prices.message, "limits.prices.message", names);
  if (focus?.enabled) {
    yield* templateProblems(focus.scope, "limits.focus.scope", names);
    yield* templateProblems(focus.message, "limits.focus.message", names);
  }
  if (forbiddenTopics?.topics.length) {
    for (const [index, topic] of forbiddenTopics.topics.entries()) {
      const path = `limits.forbiddenTopics.topics.${index}`;
      yield* required(topic, path, texts.definition.limits.emptyTopic);
      yield* templateProblems(topic, path, names);
    }
    yield* templateProblems(forbiddenTopics.message, "limits.forbiddenTopics.message", names);
  }
  for (const [index, { name, rule, message }] of rules.entries()) {
    const path = `limits.rules.${index}`;
    yield* required(name, `${path}.name`, texts.definition.limits.ruleName);
    if (RESERVED.includes(folded(name))) yield reserved(name, `${path}.name`);
    yield* required(rule, `${path}.rule`, texts.definition.limits.rule);
    yield* templateProblems(rule, `${path}.rule`, names);
    yield* templateProblems(message, `${path}.message`, names);
  }
  yield* repeatedNames(rules, "limits.rules");
}

export function* basicModeWarnings({ focus, forbiddenTopics, rules }: Limits): Problems {
  if (!focus?.enabled && !forbiddenTopics?.topics.length && !rules?.length) return;
  yield problem("limits", texts.definition.limits.needModel);
}
