import { problem } from "@/lib/definition/problem";
import type { RemoteTool } from "@/lib/definition/schema/tool";
import { expressionsIn, pathsIn } from "@/lib/definition/template/render";
import { texts } from "@/lib/language/texts";
import { type Problems, repeated, required } from "./checks";
import type { Names } from "./names";
import { templateProblems, withoutPlaceholders } from "./templates";

export type SecretInfo = { name: string; origins: string[] };

export const HEADER_NAME = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
export const MANAGED_HEADERS = [
  "host",
  "content-length",
  "connection",
  "transfer-encoding",
  "keep-alive",
  "upgrade",
  "expect",
];

/** A tool's origin, when its URL spells one out with no variable and no password in it. */
export function literalOrigin(url: string): string | undefined {
  const start = /^https?:\/\/[^/?#{}@\s\\]+(?=[/?#]|$)/i.exec(url)?.[0];
  return start && URL.canParse(start) ? new URL(start).origin : undefined;
}

const readsSecret = (expression: string) =>
  pathsIn(expression)?.some(([root, key]) => root === "secrets" && key) ?? false;

/** The names of the secrets that a tool sends. */
export const secretsIn = ({ url, headers = {} }: Pick<RemoteTool, "url" | "headers">): string[] =>
  [url, ...Object.values(headers)]
    .flatMap(expressionsIn)
    .flatMap((expression) => pathsIn(expression) ?? [])
    .flatMap(([root, name]) => (root === "secrets" && name ? name : []));

function* secretProblems(template: string, path: string, origin: string | undefined, secrets: SecretInfo[]): Problems {
  for (const expression of expressionsIn(template).filter(readsSecret)) {
    const name = /^secrets\.([\w-]+)$/.exec(expression)?.[1];
    const secret = secrets.find((candidate) => candidate.name === name);
    if (!name) {
      // A transformed secret would not be recognised, and so not hidden, if the tool echoed it.
      yield problem(path, texts.definition.request.secretFilters);
    } else if (!secret) {
      yield problem(path, texts.definition.request.noSuchSecret({ name }));
    } else if (origin && !secret.origins.includes(origin)) {
      yield problem(path, texts.definition.request.secretOrigin({ name, origin }));
    }
  }
}

function* headerProblems(name: string, value: string, path: string): Problems {
  if (!HEADER_NAME.test(name)) {
    yield problem(path, texts.definition.request.headerName({ name }));
  } else if (MANAGED_HEADERS.includes(name.toLowerCase())) {
    yield problem(path, texts.definition.request.automaticHeader({ name }));
  }
  if (/[^\t\x20-\x7e\xa0-\xff]/.test(withoutPlaceholders(value))) {
    yield problem(path, texts.definition.request.headerValue);
  }
}

/** The URL and headers: where a tool's request goes and which secrets go with it. */
export function* requestProblems(tool: RemoteTool, path: string, names: Names, secrets: SecretInfo[]): Problems {
  const origin = literalOrigin(tool.url);
  if (!origin) {
    yield problem(`${path}.url`, texts.definition.request.url);
  }
  function* withSecrets(template: string, at: string): Problems {
    yield* templateProblems(template, at, names, readsSecret);
    yield* secretProblems(template, at, origin, secrets);
  }

  const [, address, query = "", fragment] =
    /^((?:\{\{[^{}]*\}\}|[^?#])*)((?:\{\{[^{}]*\}\}|[^#])*)(.*)$/s.exec(tool.url) ?? [];
  yield* templateProblems(`${address} ${fragment}`, `${path}.url`, names);
  yield* withSecrets(query, `${path}.url`);

  if (tool.kind === "mcp") {
    yield* required(tool.name, `${path}.name`, texts.definition.request.remoteName);
  } else {
    for (const [argument, { in: place, name = argument }] of Object.entries(tool.send ?? {})) {
      if (place === "header") yield* headerProblems(name, "", `${path}.parameters.properties.${argument}`);
    }
  }

  const headers = Object.entries(tool.headers ?? {});
  for (const [name, value] of headers) {
    yield* headerProblems(name, value, `${path}.headers.${name}`);
    yield* withSecrets(value, `${path}.headers.${name}`);
  }
  yield* repeated(
    headers.map(([name]) => name.toLowerCase()),
    (index) => `${path}.headers.${headers[index]?.[0]}`,
  );
}
