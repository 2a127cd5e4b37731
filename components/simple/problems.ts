import type { Issue } from "@/components/api/api-error";
import { isUnder, itemAt } from "@/components/editor/draft/locate";
import { useDraft } from "@/components/editor/use-draft";
import { useProblems } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { isFields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import { abilities, procedureIdOf } from "@/lib/onboarding/simple/abilities";
import { readRequest } from "@/lib/onboarding/simple/questions";

export type TopicId = "knows" | "does" | "never" | "calls" | "hours" | "looks" | "lives";

/** The paths that have a field on the simple page. */
const fields: [TopicId, RegExp][] = [
  ["knows", /^documents/],
  ["never", /^limits\.(focus\.scope|forbiddenTopics\.topics|rules\.\d+\.(name|rule))/],
  ["calls", /^handoff\.(message|reasons\.\d+\.(name|when|message))/],
  ["hours", /^handoff\.hours/],
  ["looks", /^(name|prompt|widget\.(title|greeting|color|questions))/],
  ["lives", /^widget\.allowedOrigins/],
];

/** The same within an ability's procedure. */
const IN_REQUEST = /^(name|steps\.\d+\.(text|question|options|action\.(type|fields\.\d+\.(label|options))))/;

/** Where on the simple page a problem is mended. With none, only the advanced editor can. */
function topicOf(path: string, draft: Definition): TopicId | undefined {
  const found = itemAt(draft, path);
  const id = found?.list === "procedures" && abilities.map(procedureIdOf).find((own) => own === found.item.id);
  if (id)
    return readRequest(draft, id)?.hasOtherSteps === false && IN_REQUEST.test(found.rest.join("."))
      ? "does"
      : undefined;
  return fields.find(([, pattern]) => pattern.test(path))?.[0];
}

const valueAt = (draft: Definition, path: string) =>
  path
    .split(".")
    .reduce<unknown>(
      (value, key) => (Array.isArray(value) ? value[Number(key)] : isFields(value) ? value[key] : undefined),
      draft,
    );

/** The draft's problems, with plainer words for the two that an owner meets: a blank field, and a form beyond the plan. */
export function usePlainProblems(prefix?: string): (Issue & { topic?: TopicId })[] {
  const t = useMessages("simple").problems;
  const { draft } = useDraft();
  return useProblems(prefix).map(({ path, message }) => {
    const topic = topicOf(path, draft);
    if (!topic) return { path, message };
    const value = valueAt(draft, path);
    if (path.endsWith(".action.type")) return { path, topic, message: t.noForms };
    return { path, topic, message: typeof value === "string" && !value.trim() ? t.blank : message };
  });
}

/** Gives the error for a field, by its path. */
export function useErrors(): (path: string) => string | undefined {
  const problems = usePlainProblems();
  return (prefix) => problems.find(({ path }) => isUnder(path, prefix))?.message;
}
