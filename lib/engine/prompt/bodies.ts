import { type Reference, referencesIn } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";
import type { FreeProcedure } from "@/lib/definition/schema/procedure";
import { render, type Scope } from "@/lib/definition/template/render";
import { usableTools } from "@/lib/engine/gate/available-tools";
import type { Knowledge } from "@/lib/engine/ports";
import { namedInPrompt } from "@/lib/engine/procedures/free";
import type { Task } from "@/lib/engine/procedures/task";

/** Shared among the documents that the loaded bodies name. */
const DOCUMENTS_LENGTH = 24_000;

export type NamedDocument = NonNullable<Awaited<ReturnType<Knowledge["read"]>>>;

export async function readNamedDocuments(definition: Definition, task: Task | undefined, knowledge: Knowledge) {
  const ids = [...namedInPrompt(definition, task, "kb")];
  const read = await Promise.all(ids.map((id) => knowledge.read(id, Math.floor(DOCUMENTS_LENGTH / ids.length))));
  return read.filter((document) => document !== undefined);
}

type BodyContext = { definition: Definition; scope: Scope; documents?: NamedDocument[] };

function resolve({ kind, id }: Reference, { definition, documents = [] }: BodyContext): string {
  if (kind === "tool") {
    return usableTools(definition).some((tool) => tool.id === id) ? `the tool ${id}` : "(a tool that is not available)";
  }
  if (kind === "kb") {
    const document = documents.find(({ documentId }) => documentId === id);
    return document ? `the document "${document.title}" (under Documents)` : "(a document that no longer exists)";
  }
  const procedure = definition.procedures.find((other) => other.id === id);
  if (!procedure) return "(a procedure that no longer exists)";
  if (procedure.deletedAt) return `(the procedure "${procedure.name}" no longer exists)`;
  return `the procedure "${procedure.name}" (start_procedure with id "${id}")`;
}

/** Variables are filled in between the references, so that a value is never read as one. */
export function renderBody({ name, trigger, body }: FreeProcedure, context: BodyContext): string {
  let text = "";
  let from = 0;
  for (const reference of referencesIn(body)) {
    text += render(body.slice(from, reference.from), context.scope) + resolve(reference, context);
    from = reference.to;
  }
  const when = trigger.trim() && `For: ${render(trigger.trim(), context.scope)}\n`;
  return `<procedure name=${JSON.stringify(name)}>\n${when}${text}${render(body.slice(from), context.scope)}\n</procedure>`;
}
