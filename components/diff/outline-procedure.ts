import { conditionText } from "@/components/procedures/steps/summary";
import { referencesIn } from "@/lib/definition/procedures/references";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Procedure, Step } from "@/lib/definition/schema/procedure";
import { choice, group, type Line, linesOf, list, nested, text } from "./outline";
import { outlineCard, outlineMinimum, outlineOptions } from "./outline-card";
import type { Wording } from "./wording";

function withNames(body: string, w: Wording): string {
  let end = 0;
  const pieces = referencesIn(body).map(({ kind, id, from, to }) => {
    const before = body.slice(end, from);
    end = to;
    return `${before}[${w.nameOf(kind, id)}]`;
  });
  return pieces.join("") + body.slice(end);
}

function outlineStep(step: Step, w: Wording, outline: (steps?: Step[]) => Line[]): Pick<Line, "text" | "lines"> {
  const t = w.steps;
  switch (step.type) {
    case "say":
      return { text: step.text };
    case "tell":
      return { text: step.instruction };
    case "ask": {
      const { expect = "text" } = step;
      const lines = linesOf(
        choice(t.ask.expect, t.ask.types[expect], expect === "text"),
        outlineMinimum(step.min, w),
        outlineOptions(step.options, w),
        text(t.ask.variable, step.variable),
        w.flag(t.ask.alwaysAsk, step.alwaysAsk),
        w.flag(t.ask.sensitive, step.sensitive),
      );
      return { text: step.question, lines };
    }
    case "card":
      return { lines: outlineCard(step.action, w) };
    case "tool": {
      const lines = linesOf(
        nested(w.parameters.title, step.input),
        text(t.tool.saveAs, step.saveAs),
        step.onError && { key: "onError", label: t.tool.onError, lines: outline(step.onError) },
      );
      return { text: w.nameOf("tool", step.tool), lines };
    }
    case "set":
      return { text: step.variable, lines: linesOf(nested(t.set.value, step.value), w.flag(t.set.keep, step.keep)) };
    case "append":
      return { text: step.variable, lines: linesOf(nested(t.set.value, step.value)) };
    case "each":
      return { text: `${step.list} → ${step.as}`, lines: outline(step.steps) };
    case "branch": {
      const cases = step.cases.map(({ when, steps }) => ({
        label: t.branch.if,
        text: conditionText(when, t),
        lines: outline(steps),
      }));
      return { lines: linesOf(cases, group(t.branch.otherwise, outline(step.otherwise))) };
    }
    case "call":
      return { text: w.nameOf("procedure", step.procedure) };
    case "transfer":
      return { text: w.nameOf("route", step.agent) };
    case "retry":
      return { text: step.variable };
    case "handoff":
      return {
        text: step.reason,
        lines: linesOf(text(t.handoff.message, step.message), text(w.field("team"), step.team)),
      };
    case "end":
      return { text: t.end[step.outcome ?? "done"] };
  }
}

function outlineSteps(all: Step[], w: Wording): Line[] {
  const numbers = new Map([...walkSteps(all)].map(({ step }, index) => [step, index + 1]));
  const outline = (steps: Step[] = []): Line[] =>
    steps.map((step) => ({
      label: w.steps.kinds[step.type].name,
      number: numbers.get(step),
      ...outlineStep(step, w, outline),
    }));
  return outline(all);
}

export function outlineProcedure(procedure: Procedure, w: Wording): Line[] {
  const t = w.procedures;
  return linesOf(
    choice(t.type, t.types[procedure.type].label),
    text(t.trigger, procedure.trigger),
    w.flag(t.sub, !procedure.trigger.trim()),
    list(t.examples, procedure.examples),
    choice(t.mode, t.modes[procedure.mode], procedure.mode === "on_demand"),
    procedure.type === "free"
      ? text(w.field("body"), withNames(procedure.body, w))
      : group(w.steps.title, outlineSteps(procedure.steps, w)),
  );
}
