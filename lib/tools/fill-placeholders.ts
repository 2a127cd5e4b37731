import { asText, evaluate, pathsIn, render, reservedNames, type Scope } from "@/lib/definition/template/render";
import type { ToolRequest } from "@/lib/engine/ports";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { Secret } from "./secret";

export const notRun = (why: Localized) => new AppError("invalid_request", texts.tools.notRun({ why }));

function noValue(path: string[], secrets: Secret[], origin: string): AppError {
  const [root, name = ""] = path;
  if (root === "secrets" && secrets.some((secret) => secret.name === name)) {
    return notRun(texts.tools.secretOrigin({ name, origin }));
  }
  const placeholder = `{{${path.join(".")}}}`;
  return notRun((root === "user" ? texts.tools.noValueSignedOut : texts.tools.noValue)({ placeholder }));
}

/** Paths such as `user.id` always mean the runtime's variable, even if an argument is also called `user`. */
export const argumentIn = ([root = "", ...rest]: string[]): string | undefined =>
  rest.length > 0 && reservedNames.includes(root) ? undefined : root;

/**
 * Renders a tool's URL and headers. Only an argument may lack a value: without the `{{user.id}}` in
 * `?customer={{user.id}}`, a request could be about every customer.
 */
export function placeholderFiller(
  { tool, scope: given }: Pick<ToolRequest, "tool" | "scope">,
  secrets: Secret[],
  origin: string,
) {
  const permitted = secrets.filter(({ origins }) => origins.some((listed) => URL.parse(listed)?.origin === origin));
  const scope: Scope = {
    ...given,
    values: { ...given.values, secrets: Object.fromEntries(permitted.map(({ name, value }) => [name, value])) },
  };
  /** What the secrets became, filters and all, for the scrubber. */
  const sentSecrets: string[] = [];

  function isMissing(path: string[]): boolean {
    if (Object.hasOwn(tool.parameters.properties ?? {}, argumentIn(path) ?? "")) return false;
    const [root = "", ...keys] = path;
    const value = evaluate(root + keys.map((key) => `[${JSON.stringify(key)}]`).join(""), scope);
    return value === undefined || (value === "" && reservedNames.includes(root));
  }

  function fill(template: string, encode: (text: string, expression: string) => string): string {
    return render(template, scope, (value, expression) => {
      const paths = pathsIn(expression);
      if (!paths) throw noValue([expression], secrets, origin);
      const missing = /\|\s*default\b/.test(expression) ? undefined : paths.find(isMissing);
      if (missing) throw noValue(missing, secrets, origin);
      const text = asText(value).toWellFormed();
      if (paths.some(([root]) => root === "secrets")) sentSecrets.push(text);
      return encode(text, expression);
    });
  }

  return { fill, sentSecrets };
}

export type Fill = ReturnType<typeof placeholderFiller>["fill"];
