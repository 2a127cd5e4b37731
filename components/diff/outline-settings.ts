import { languageNames } from "@/components/i18n/use-format";
import { DEFAULT_DAILY_TOKENS, type Definition } from "@/lib/definition/schema/definition";
import { type OpeningHours, weekdays } from "@/lib/definition/schema/handoff";
import { isOn } from "@/lib/definition/schema/limits";
import { choice, group, type Line, linesOf, list, text } from "./outline";
import type { Wording } from "./wording";

type Outcome = Pick<NonNullable<Definition["limits"]["focus"]>, "action" | "message" | "failClosed">;

function outlineHours({ weekly, holidays }: OpeningHours, { hours, language }: Wording): Line[] {
  const days = weekdays.map((day) => {
    const shifts = weekly.filter((shift) => shift.day === day).map(({ from, to }) => `${from}–${to}`);
    return choice(hours.days[day], shifts.sort().join(", ") || hours.closed);
  });
  const dates = holidays
    .toSorted()
    .map((date) => new Date(date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" }))
    .map((date) => ({ key: date, label: "", text: date }));
  return linesOf(days, group(hours.holidays, dates));
}

function outlineLimits(
  { claims, prices, focus, forbiddenTopics, rules = [] }: Definition["limits"],
  w: Wording,
): Line[] {
  const t = w.limits;
  const outcome = ({ action = "fix", message, failClosed }: Outcome = {}) =>
    linesOf(
      choice(t.action, t.actions[action], action === "fix"),
      text(t.message, message),
      w.flag(t.rules.failClosed, failClosed),
    );
  const own = rules.map((rule) => ({
    label: "",
    text: rule.name,
    lines: linesOf(text(t.rules.rule, rule.rule), outcome(rule)),
  }));
  return linesOf(
    group(w.field("claims"), w.flag(w.t.on, isOn(claims), true), outcome(claims)),
    group(w.field("prices"), w.flag(w.t.on, isOn(prices), true), outcome(prices)),
    group(w.field("focus"), w.flag(w.t.on, focus?.enabled), text(w.field("scope"), focus?.scope), outcome(focus)),
    group(w.field("forbiddenTopics"), list(t.limits.topicsLabel, forbiddenTopics?.topics), outcome(forbiddenTopics)),
    group(t.rules.title, own),
  );
}

/** All that is not an item of a list, grouped as the editor groups it. */
export function outlineSettings(definition: Definition, w: Wording): Line[] {
  const { handoff, widget, dailyTokenBudget = DEFAULT_DAILY_TOKENS } = definition;
  const t = w.limits;
  const variables = definition.variables.map(({ name, default: value }) => ({
    label: "",
    text: name,
    lines: linesOf(text(w.variables.value, value)),
  }));
  const reasons = handoff.reasons.map(({ name, when, message, team }) => ({
    label: "",
    text: name,
    lines: linesOf(text(t.handoff.when, when), text(t.message, message), text(w.field("team"), team)),
  }));
  const routes = definition.routes.map(({ agent, name, when, examples, variables, team }) => ({
    label: "",
    text: name,
    lines: linesOf(
      choice(w.field("agent"), w.nameOfAgent(agent)),
      text(w.field("when"), when),
      list(w.field("examples"), examples),
      list(w.field("variables"), variables),
      text(w.field("team"), team),
    ),
  }));
  return linesOf(
    group(
      w.t.settings,
      text(w.field("name"), definition.name),
      choice(w.field("language"), languageNames[definition.language]),
      choice(w.field("timeZone"), definition.timeZone),
      choice(w.field("country"), definition.country ?? "—", !definition.country),
      text(w.field("prompt"), definition.prompt),
      w.flag(w.field("askSatisfaction"), definition.askSatisfaction ?? true, true),
      choice(w.field("dailyTokenBudget"), w.format.number(dailyTokenBudget), !definition.dailyTokenBudget),
    ),
    group(w.field("variables"), variables),
    group(w.field("routes"), routes),
    group(
      w.field("handoff"),
      group(t.handoff.title, reasons),
      text(t.handoff.message, handoff.message),
      text(w.field("team"), handoff.team),
      text(w.field("firstReplyMinutes"), handoff.firstReplyMinutes?.toString()),
    ),
    handoff.hours && group(w.hours.title, outlineHours(handoff.hours, w)),
    group(w.field("limits"), outlineLimits(definition.limits, w)),
    group(
      w.field("widget"),
      text(w.field("title"), widget.title),
      text(w.field("greeting"), widget.greeting),
      widget.color !== undefined && choice(w.field("color"), widget.color),
      list(w.field("questions"), widget.questions),
      group(
        w.field("starters"),
        widget.starters?.map(({ procedure, label }) => ({
          label: "",
          text: w.nameOf("procedure", procedure),
          lines: linesOf(text(w.field("label"), label)),
        })),
      ),
      list(w.field("allowedOrigins"), widget.allowedOrigins),
    ),
    list(w.field("leftOut"), Object.values(definition.leftOut ?? {}).flat()),
    group(w.field("link"), w.flag(w.t.on, definition.link)),
  );
}
