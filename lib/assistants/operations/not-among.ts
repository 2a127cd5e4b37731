import { type Problem, problem } from "@/lib/definition/problem";

const MAX_LISTED = 100;

/** A name that names nothing, together with the ones that would. */
export function notAmong(path: string, given: string, valid: string[]): Problem {
  const list = valid.slice(0, MAX_LISTED).join(", ") + (valid.length > MAX_LISTED ? ", …" : "");
  return problem(
    path,
    `There is no "${given}" here. ${list ? `Use one of these: ${list}.` : "There are none yet."}`,
    `Aquí no existe «${given}». ${list ? `Usa uno de estos: ${list}.` : "Todavía no hay ninguno."}`,
  );
}

export const idsWithNames = (items: { id: string; name?: string }[]): string[] =>
  items.map(({ id, name }) => (name ? `${id} (${name})` : id));
