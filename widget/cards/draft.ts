import type { Field } from "@/lib/protocol/parts";
import { attempt, DRAFT_KEY } from "../shared/memory";

type Texts = [name: string, text: string][];

/** What has been typed in the one open form. Sensitive fields are only here, never in the browser's storage. */
let draft: [key: string, texts: Texts] | undefined = attempt(() => JSON.parse(sessionStorage[DRAFT_KEY]));

export const draftFor = (key?: string): Texts => (key && draft?.[0] === key ? draft[1] : []);

/** A later text for a field replaces an earlier one. With no texts, nothing is kept. */
export function keepDraft(key: string | undefined, fields: Field[], texts: Texts) {
  if (!key || !fields.length) return;
  draft = [key, [...new Map(texts)]];
  const storable = draft[1].filter(([name]) => fields.some((field) => field.name === name && !field.sensitive));
  attempt(() =>
    storable.length
      ? sessionStorage.setItem(DRAFT_KEY, JSON.stringify([key, storable]))
      : sessionStorage.removeItem(DRAFT_KEY),
  );
}
