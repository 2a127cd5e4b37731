import { ApiError } from "@/components/api/api-error";
import type { Tool } from "@/lib/definition/schema/tool";
import { type Candidate, distinctSlots, type Slot } from "@/lib/tools/sources/offer";

export type Source = "openapi" | "mcp";
export type Usable = Candidate & { tool: Tool };
export const isUsable = (candidate: Candidate): candidate is Usable => candidate.tool !== undefined;

export type TypedCredential = Slot & { oauth?: boolean; user?: string; value?: string; secret?: string };

/** What the admin has typed, kept across the steps. What is undefined still follows the document. */
export type Choices = {
  url: string;
  server?: string;
  credentials?: TypedCredential[];
  /** By source. */
  picked: string[];
  cards: Record<string, { isOn?: boolean; question?: string }>;
};

export type StepProps = {
  source: Source;
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
  onClose: () => void;
};

export function neededCredentials(picked: Usable[]): TypedCredential[] {
  return distinctSlots(picked.flatMap(({ credentials }) => credentials));
}

export const credentialsToSend = (credentials: TypedCredential[]) =>
  credentials.map(({ kind, name, user, value, secret }) => ({
    kind,
    name: name?.trim(),
    ...(secret ? { secret } : { user, value: value || undefined }),
  }));

/** The message of a failure that no field on screen shows. */
export function unplaced(error: Error | null, shown: RegExp): string | undefined {
  return error instanceof ApiError && error.issues.some(({ path }) => shown.test(path)) ? undefined : error?.message;
}
