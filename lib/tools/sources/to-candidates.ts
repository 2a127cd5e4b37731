import { setImmediate as breathe } from "node:timers/promises";
import { ZodError } from "zod";
import { schemaFault } from "@/lib/definition/arguments";
import { humanize, identifierFrom, unusedName } from "@/lib/definition/identifier";
import { builtInToolIds, type RemoteTool, remoteToolSchema } from "@/lib/definition/schema/tool";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { Candidate } from "./offer";
import { reasons, Unusable } from "./unusable";

const MAX_CANDIDATES = 2000;
const MAX_TOOL_CHARACTERS = 64_000;
const MAX_OFFER_CHARACTERS = 16_000_000;
const MAX_SECONDS = 60;
const MAX_LABEL = 80;
const MAX_DESCRIPTION = 1000;

/** What a source says of one operation. `build` throws an `Unusable` if it cannot be a tool. */
export type Entry = Pick<Candidate, "source" | "servers" | "credentials"> & {
  name: string;
  summary?: string;
  description?: string;
  build(): Promise<object> | object;
};

const tooMany = () =>
  new AppError("too_large", texts.tools.tooMuchToImport({ max: MAX_CANDIDATES, maxSeconds: MAX_SECONDS }));

/** A description is a template and a label goes into a card's, so a source's braces must not open a variable. */
const inert = (text: string, max: number) =>
  text
    .trim()
    .slice(0, max)
    .toWellFormed()
    .replace(/\{(?=\{)/g, "{ ");

function labelOf({ name, summary = "" }: Entry): string {
  const line = summary
    .slice(0, 2 * MAX_LABEL)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\.$/, "");
  return inert(line && line.length <= MAX_LABEL ? line : humanize(name.slice(0, MAX_LABEL)), MAX_LABEL);
}

function idOf({ name }: Entry, taken: string[]): string {
  const isValid = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/.test(name);
  return unusedName(isValid ? name : identifierFrom(name.slice(0, 200), []) || "tool", taken);
}

async function toTool(entry: Entry, id: string, label: string): Promise<RemoteTool> {
  const sentences = new Set([entry.summary?.trim(), entry.description?.trim()].filter(Boolean));
  const description = inert([...sentences].join("\n"), MAX_DESCRIPTION) || label;
  const tool = remoteToolSchema.parse({ id, label, description, ...(await entry.build()) });
  if (JSON.stringify(tool).length > MAX_TOOL_CHARACTERS) throw reasons.tooLarge();
  const fault = schemaFault(tool.parameters);
  if (fault) throw reasons.malformed(fault.slice(0, 200));
  return tool;
}

export async function toCandidates(entries: Iterable<Entry>, language: Language): Promise<Candidate[]> {
  const all: Entry[] = [];
  for (const entry of entries) if (all.push(entry) > MAX_CANDIDATES) throw tooMany();

  const candidates: Candidate[] = [];
  const taken: string[] = [...builtInToolIds];
  const deadline = AbortSignal.timeout(MAX_SECONDS * 1000);
  let size = 0;
  for (const entry of all) {
    const [id, label] = [idOf(entry, taken), labelOf(entry)];
    const outcome = await toTool(entry, id, label).then(
      (tool) => ({ tool }),
      (error) => {
        const cause = error instanceof ZodError ? reasons.malformed(error.issues[0]?.path.join(".") ?? "") : error;
        if (cause instanceof Unusable) return { reason: cause.localized[language] };
        throw error;
      },
    );
    const { source, servers, credentials } = entry;
    taken.push(id);
    candidates.push({ source, label, servers, credentials, ...outcome });
    size += JSON.stringify(candidates.at(-1)).length;
    if (size > MAX_OFFER_CHARACTERS || deadline.aborted) throw tooMany();
    // Yield between operations, so that a large document does not hold up customers' turns.
    await breathe();
  }
  return candidates;
}
