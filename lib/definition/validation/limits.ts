import { problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { type Problems, repeated, required, reserved } from "./checks";
import type { Names } from "./names";
import { templateProblems } from "./templates";

type Limits = Definition["limits"];

/** The review answers with these for the built-in limits, and with its name for a rule. */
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
    yield* required(
      name,
      `${path}.name`,
      "Give the handoff reason a name.",
      "Ponle un nombre al motivo de derivación.",
    );
    yield* required(when, `${path}.when`, "Say when to hand off.", "Indica cuándo hay que derivar.");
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
      yield* required(topic, path, "A topic is empty. Remove it.", "Hay un tema vacío. Quítalo.");
      yield* templateProblems(topic, path, names);
    }
    yield* templateProblems(forbiddenTopics.message, "limits.forbiddenTopics.message", names);
  }
  for (const [index, { name, rule, message }] of rules.entries()) {
    const path = `limits.rules.${index}`;
    yield* required(name, `${path}.name`, "Give the rule a name.", "Ponle un nombre a la regla.");
    if (RESERVED.includes(folded(name))) yield reserved(name, `${path}.name`);
    yield* required(
      rule,
      `${path}.rule`,
      "Say in one sentence what the agent must never do.",
      "Escribe en una frase lo que el agente nunca debe hacer.",
    );
    yield* templateProblems(rule, `${path}.rule`, names);
    yield* templateProblems(message, `${path}.message`, names);
  }
  yield* repeatedNames(rules, "limits.rules");
}

export function* basicModeWarnings({ focus, forbiddenTopics, rules }: Limits): Problems {
  if (!focus?.enabled && !forbiddenTopics?.topics.length && !rules?.length) return;
  yield problem(
    "limits",
    "Focus, forbidden topics and rules need a model. In basic mode the agent only sends your own texts, so nothing is reviewed.",
    "El enfoque, los temas prohibidos y las reglas necesitan un modelo. En modo básico el agente solo envía tus propios textos, así que no se revisa nada.",
  );
}
