import { conditionText } from "@/components/procedures/steps/summary";
import { kindOf } from "@/components/tools/parameters/kinds";
import { DEFAULT_TOOL_TIMEOUT_MS, type Parameters, type Tool } from "@/lib/definition/schema/tool";
import { choice, group, type Line, linesOf, list, nested, text } from "./outline";
import type { Wording } from "./wording";

function outlineParameters({ type: _type, properties = {}, required = [], ...rules }: Parameters, w: Wording) {
  const t = w.parameters;
  const parameters = Object.entries(properties).map(([name, property]): Line => {
    const { title, description, ...shape } = property;
    const kind = kindOf(property);
    const lines = linesOf(
      text(t.label, title),
      choice(t.kind, kind ? t.kinds[kind] : t.rich),
      kind ? list(t.choices, property.enum?.map(String)) : nested(w.t.rules, shape),
      text(t.description, description),
      w.flag(t.required, required.includes(name)),
    );
    return { key: `.${name}`, label: name, lines };
  });
  const undeclared = required.filter((name) => !Object.hasOwn(properties, name));
  return group(t.title, parameters, list(t.required, undeclared), nested(w.t.rules, rules));
}

export function outlineTool(tool: Tool, w: Wording): Line[] {
  const { timeoutMs = DEFAULT_TOOL_TIMEOUT_MS } = tool;
  const {
    id: _id,
    kind: _kind,
    label: _label,
    parameters,
    timeoutMs: _ms,
    readOnly,
    procedureOnly,
    requires,
    approval,
    staff,
    ...rest
  } = tool;
  return linesOf(
    w.flag(w.field("record"), tool.kind === "record"),
    ...Object.entries(rest).map(([key, value]) => nested(w.field(key), value || undefined)),
    outlineParameters(parameters, w),
    group(
      w.field("requires"),
      requires?.map(({ when, message }) => ({
        label: "",
        text: conditionText(when, w.steps),
        lines: linesOf(text(w.field("message"), message)),
      })),
    ),
    approval && {
      label: w.field("approval"),
      text: approval.when ? conditionText(approval.when, w.steps) : w.approvals.always,
      lines: linesOf(text(w.approvals.team, approval.team), text(w.field("message"), approval.message)),
    },
    w.flag(w.field("staff"), staff),
    w.flag(w.field("readOnly"), readOnly),
    w.flag(w.field("procedureOnly"), procedureOnly),
    choice(w.field("timeoutMs"), w.t.seconds({ count: timeoutMs / 1000 }), timeoutMs === DEFAULT_TOOL_TIMEOUT_MS),
  );
}
